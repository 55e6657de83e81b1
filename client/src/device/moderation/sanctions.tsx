/** Acts that ask first, and take a reason for the log. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { duration } from "../../base/i18n/format.ts";
import { notify } from "../../base/state/notices.ts";
import { session } from "../../base/state/session.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { moderate } from "./api.ts";
import { text } from "./text.ts";

const LONGEST_REASON = 200;
const TERMS = [600, 3600, 86_400, 604_800];

interface Props {
  readonly name: string;
  readonly children: ComponentChildren;
  /** Gives null if the act failed, which leaves the question open. */
  readonly carryOut: (why: { reason?: string }) => Promise<unknown>;
}

export function Sanction({ name, children, carryOut }: Props) {
  const [asking, setAsking] = useState(false);
  const [reason, setReason] = useState("");
  const buttons = (close: () => void) => (
    <>
      <Button onPress={close}>{text().cancel}</Button>
      <Button
        tone="danger"
        onPress={async () => (await carryOut(reason.trim() ? { reason: reason.trim() } : {})) && close()}
      >
        {name}
      </Button>
    </>
  );
  function forget() {
    setAsking(false);
    setReason("");
  }
  return (
    <>
      <Button onPress={() => setAsking(true)}>{name}</Button>
      {asking && (
        <Popup title={name} role="alertdialog" buttons={buttons} onClose={forget}>
          {children}
          <label class="field">
            <span>{text().reason}</span>
            <input
              value={reason}
              maxLength={LONGEST_REASON}
              placeholder={text().optional}
              autocomplete="off"
              onInput={(event) => setReason(event.currentTarget.value)}
            />
          </label>
        </Popup>
      )}
    </>
  );
}

interface RenameProps {
  readonly label: string;
  readonly children: ComponentChildren;
  readonly carryOut: (given: { name: string; reason?: string }) => Promise<unknown>;
}

export function Rename({ label, children, carryOut }: RenameProps) {
  const [typed, setTyped] = useState("");
  return (
    <Sanction name={text().rename} carryOut={(why) => carryOut({ name: typed.trim(), ...why })}>
      {children}
      <label class="field">
        <span>{label}</span>
        <input
          value={typed}
          dir="auto"
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
    </Sanction>
  );
}

interface MuteProps {
  readonly name: string;
  readonly player: number;
  readonly children?: ComponentChildren;
  readonly onDone?: () => void;
}

export function Mute({ name, player, children, onDone }: MuteProps) {
  const [term, setTerm] = useState(String(TERMS[1]));
  async function mute(why: { reason?: string }) {
    const done = await moderate("mute", { player, seconds: Number(term), ...why });
    if (done) {
      notify(text().acts.mute);
      onDone?.();
    }
    return done;
  }
  return (
    <Sanction name={name} carryOut={mute}>
      {children}
      <p>{text().muteHelp}</p>
      <Choice
        label={text().howLong}
        options={Object.fromEntries(TERMS.map((seconds) => [seconds, duration(seconds)]))}
        chosen={term}
        onChoose={setTerm}
      />
    </Sanction>
  );
}

interface MessageProps {
  readonly message: number;
  readonly player?: number;
  readonly onRemoved?: () => void;
}

/** A moderator's buttons for a chat message; nothing for anyone else. An announcement has no `player`. */
export function ModerateMessage({ message, player, onRemoved }: MessageProps) {
  if (!session.value?.moderator) return null;
  async function remove(why: { reason?: string }) {
    const done = await moderate("remove_message", { message, ...why });
    if (done) {
      notify(text().acts.remove_message);
      onRemoved?.();
    }
    return done;
  }
  return (
    <>
      <Sanction name={text().remove} carryOut={remove}>
        <p>{text().removeHelp}</p>
      </Sanction>
      {player !== undefined && player !== session.value.player && (
        <Mute name={text().muteAuthor} player={player} />
      )}
    </>
  );
}
