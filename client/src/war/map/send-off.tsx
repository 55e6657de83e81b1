/** The button that sends a march. It asks first, if the march would end the player's own protection. */

import { useState } from "preact/hooks";
import type { CommandArguments } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { notify } from "../../base/state/notices.ts";
import { closePanel, isOpen, panel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import type { Objection } from "../../base/ui/button.tsx";
import { Action } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { marchText } from "../words/map.ts";
import { rallyingText } from "../words/rallying.ts";
import { warText } from "../words/war.ts";

interface Props {
  readonly plan: CommandArguments<"march">;
  readonly objection: Objection;
  /** The server has yet to answer for this very plan. */
  readonly awaited: boolean;
  readonly endsProtection: boolean;
  readonly onSent: () => void;
}

export const priceOfStriking = (): string =>
  city().protected_until === undefined ? warText().endsTruce : warText().endsProtection;

export function SendOff({ plan, objection, awaited, endsProtection, onSent }: Props) {
  const [asking, setAsking] = useState(false);
  const text = warText();

  async function send() {
    const self = panel.value;
    if (!(await act("march", plan))) return;
    if (self && isOpen(self)) closePanel();
    onSent();
    notify(marchText().sent);
  }

  return (
    <>
      <Action
        tone={plan.mission === "attack" ? "danger" : "go"}
        guide={`send-${plan.mission}`}
        {...objection}
        waiting={awaited}
        onPress={endsProtection ? () => setAsking(true) : send}
      >
        {plan.join ? rallyingText().join : plan.rally ? rallyingText().open : marchText().send}
      </Action>
      {asking && (
        <Confirm
          title={text.giveUp}
          yes={text.goAnyway}
          no={text.stay}
          onConfirm={send}
          onClose={() => setAsking(false)}
        >
          <p>{priceOfStriking()}</p>
        </Confirm>
      )}
    </>
  );
}
