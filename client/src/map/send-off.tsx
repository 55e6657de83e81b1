/** The button that sends a march. It asks first, if the march would end the player's own protection. */

import { useState } from "preact/hooks";
import type { CommandArguments } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { act, report } from "../state/act.ts";
import { closePanel, isOpen, panel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import type { Objection } from "../ui/button.tsx";
import { Action } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { notify } from "../ui/notices.tsx";
import { marchText } from "./text.ts";
import { warText } from "./war-text.ts";

interface Props {
  readonly plan: CommandArguments<"march">;
  readonly objection: Objection;
  /** Undefined until the server has answered for this very plan. */
  readonly endsProtection: boolean | undefined;
}

export const priceOfStriking = (): string =>
  city().protected_until === undefined ? warText().endsTruce : warText().endsProtection;

export function SendOff({ plan, objection, endsProtection }: Props) {
  const [asking, setAsking] = useState(false);
  const text = warText();

  async function send() {
    const self = panel.value;
    if (!(await act("march", plan))) return;
    if (self && isOpen(self)) closePanel();
    notify(marchText().sent);
  }

  async function press() {
    const { x, y, mission, troops, cargo } = plan;
    try {
      const ends =
        endsProtection ?? (await fetchView("route", { x, y, mission, ...troops, ...cargo })).ends_protection;
      if (ends) setAsking(true);
      else await send();
    } catch (error) {
      report(error);
    }
  }

  return (
    <>
      <Action
        tone={plan.mission === "attack" ? "danger" : "go"}
        guide={`send-${plan.mission}`}
        {...objection}
        onPress={press}
      >
        {marchText().send}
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
