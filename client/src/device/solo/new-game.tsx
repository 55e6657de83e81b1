import { useRef, useState } from "preact/hooks";
import { duration } from "../../base/i18n/format.ts";
import { explainError } from "../../base/i18n/refusals.ts";
import { HOUR } from "../../base/state/counting.ts";
import { Button, usePress } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Complaint } from "../../base/ui/complaint.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { text as accountText } from "../account/text.ts";
import type { Wishes } from "./messages.ts";
import { atTitle, beginGame, importGame, whyNotImported } from "./saves.ts";
import { text } from "./text.ts";
import { status } from "./transport.ts";

type Pace = keyof ReturnType<typeof text>["paces"];
type Days = "14" | "28" | "42";

const SPEEDS: Record<Pace, number> = { calm: 6, brisk: 20, swift: 60 };

/** Kept as a function, so that the words follow a change of language. */
type Complained = { words: () => string } | null;

function unreadable(): Complained {
  const now = status.peek();
  if (now.kind !== "unreadable") return null;
  return { words: () => text().unreadable[now.code === "newer_save" ? "newer" : "damaged"] };
}

export function NewGameForm() {
  const [pace, setPace] = useState<Pace>("brisk");
  const [days, setDays] = useState<Days>("42");
  const [difficulty, setDifficulty] = useState<Wishes["difficulty"]>("normal");
  const [complaint, setComplaint] = useState(unreadable);
  const [asked, setAsked] = useState<{ go: () => Promise<void> }>();
  const name = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const speed = SPEEDS[pace];

  /** Asks first, if a stored game would go. */
  async function replace(work: () => Promise<void>, why: (error: unknown) => string): Promise<void> {
    const go = () => work().catch((error: unknown) => setComplaint({ words: () => why(error) }));
    setComplaint(null);
    if (status.peek().kind === "none") await go();
    else setAsked({ go });
  }

  const [busy, begin] = usePress(async () => {
    // A phone's keyboard adds a space after a suggested word.
    const typed = name.current?.value.normalize().trim().replace(/\s+/g, " ");
    if (typed)
      return replace(
        () => beginGame({ name: typed, speed, season_days: Number(days), difficulty }),
        explainError,
      );
    setComplaint({ words: () => accountText().noName });
    name.current?.focus();
  });

  function submit(event: Event): void {
    event.preventDefault();
    begin();
  }

  function pick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that the same file can be picked again.
    input.value = "";
    if (file) replace(() => importGame(file), whyNotImported);
  }

  return (
    <form class="sign-in new-game card stack" onSubmit={submit}>
      <label class="field">
        <span>{accountText().name}</span>
        <input
          ref={name}
          name="name"
          autocomplete="nickname"
          autocorrect="off"
          spellcheck={false}
          placeholder={accountText().nameHint}
        />
      </label>
      <Choice label={text().pace} options={text().paces} chosen={pace} onChoose={setPace} />
      <Choice label={text().length} options={text().lengths} chosen={days} onChoose={setDays} />
      <p class="aside evident">
        {text().paceAbout(duration(HOUR / speed), Math.round((Number(days) * 24) / speed))}
      </p>
      <Choice
        label={text().neighbours}
        options={text().difficulties}
        chosen={difficulty}
        onChoose={setDifficulty}
      />
      <p class="aside evident">{text().difficultyAbout[difficulty]}</p>
      <Complaint words={complaint?.words()} />
      <button type="submit" class="button danger" aria-busy={busy} aria-disabled={busy}>
        {text().begin}
      </button>
      <div class="buttons">
        <Button onPress={() => picker.current?.click()}>{text().import}</Button>
        {atTitle.value && (
          <Button
            tone="go"
            onPress={() => {
              atTitle.value = false;
            }}
          >
            {text().goOn}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => pick(currentTarget)}
      />
      {asked && (
        <Confirm
          title={text().replaceTitle}
          yes={text().replace}
          no={text().keep}
          onConfirm={asked.go}
          onClose={() => setAsked(undefined)}
        >
          <p>{text().replaceAbout}</p>
        </Confirm>
      )}
    </form>
  );
}
