import type { Quest } from "../api/types.ts";
import { words } from "../i18n/words.ts";
import { Button } from "../ui/button.tsx";
import { Meter, Price } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useClaim } from "./claim.tsx";
import { goTo } from "./route.ts";
import { board, pointerIsOn, switchPointer } from "./state.ts";
import { text } from "./text.ts";
import { hindranceOf, lessonOf, progressOf, titleOf } from "./wording.ts";

function QuestCard({ quest, claim }: { quest: Quest; claim: (quest: Quest) => Promise<void> }) {
  const current = board.value?.current;
  const errand = current?.quest.id === quest.id && !quest.done ? current.errand : undefined;
  const hindrance = errand && hindranceOf(quest, errand);
  const title = titleOf(quest);
  return (
    <li class="quest plate" data-done={quest.done}>
      <h3>{title}</h3>
      {!quest.done && <p class="aside">{lessonOf(quest)}</p>}
      {hindrance && <p class="callout">{hindrance}</p>}
      <div class="quest-progress">
        <Meter part={quest.progress} whole={quest.amount} />
        <b>{progressOf(quest)}</b>
      </div>
      <div class="quest-foot">
        <Price goods={quest.reward} />
        {quest.done && (
          <Button tone="go" guide="claim" label={`${text().claim}: ${title}`} onPress={() => claim(quest)}>
            {text().claim}
          </Button>
        )}
        {errand && errand.kind !== "none" && errand.kind !== "refused" && (
          <Button onPress={() => goTo(errand)}>{text().go}</Button>
        )}
      </div>
    </li>
  );
}

export function QuestsPanel() {
  const [claim, question] = useClaim();
  const quests = board.value?.quests ?? [];
  const claimed = quests.filter((quest) => quest.claimed);
  const open = quests.filter((quest) => !quest.claimed).sort((a, b) => Number(b.done) - Number(a.done));
  const summary = (
    <label class="tick">
      <input type="checkbox" checked={pointerIsOn.value} onChange={() => switchPointer(!pointerIsOn.value)} />
      {text().pointer}
    </label>
  );
  return (
    <Sheet title={text().title} icon="quest" height="full" summary={summary}>
      <ul class="stack">
        {open.map((quest) => (
          <QuestCard key={quest.id} quest={quest} claim={claim} />
        ))}
      </ul>
      {claimed.length > 0 && (
        <>
          <h3 class="heading">{`${text().claimed}: ${words().outOf(claimed.length, quests.length)}`}</h3>
          <ul class="quests-claimed">
            {claimed.map((quest) => (
              <li key={quest.id}>
                <Icon name="check" />
                {titleOf(quest)}
              </li>
            ))}
          </ul>
        </>
      )}
      {question}
    </Sheet>
  );
}
