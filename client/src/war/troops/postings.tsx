/** Moving soldiers who are already trained: into the garrison, or back to civilian life. */

import { useState } from "preact/hooks";
import type { Soldiers, Troop } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { sentences } from "../../base/explain/realm.ts";
import { advisedCount } from "../../base/features/registry.tsx";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import type { Way } from "../../base/ui/button.tsx";
import { Action } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { CountPicker } from "../../base/ui/count-picker.tsx";
import { Remark, type Why } from "../../base/ui/explained.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { garrisonTerms } from "../battle/defence-bonus.tsx";
import { whyPlace } from "../battle/explain.ts";
import { termsText } from "../words/terms.ts";
import { text } from "../words/troops.ts";
import { Places } from "./places.tsx";

export interface TaskProps {
  readonly troop: Troop;
  /** These lead to the panel's own pages. */
  readonly recruit: Way;
  readonly garrison: Way;
}

/** To those who are away, if any are; else to recruiting. */
const toMore = ({ marching }: Soldiers, recruit: Way): Way => (marching > 0 ? toPanel("marches") : recruit);

const whySeasoned: Why = () => {
  const { seasoned_at: at } = city();
  return {
    text: sentences(
      termsText().whyBonus(...garrisonTerms()),
      at !== undefined && termsText().seasonedIn(timeUntil(at)),
    ),
  };
};

export function Garrison({ troop, recruit }: TaskProps) {
  const soldiers = city().army[troop];
  const atHome = soldiers.free + soldiers.garrison;
  const [count, setCount] = useState(advisedCount("garrison", troop) ?? soldiers.garrison);
  const isShort = count > atHome || atHome === 0;
  async function post() {
    if (await act("set_garrison", { troop, count })) notify(text().garrisonSet);
  }
  return (
    <>
      <Places of={[soldiers]} />
      <CountPicker label={text().inGarrison} value={count} max={atHome} onInput={setCount} />
      <Facts>
        <Fact name={text().mayMarch} why={whyPlace("free")}>
          {number(Math.max(0, atHome - count))}
        </Fact>
        <Fact name={termsText().seasoned} why={whySeasoned}>
          {number(city().seasoned?.[troop] ?? 0)}
        </Fact>
      </Facts>
      <p class="aside">{text().garrisonHelp}</p>
      <Remark title={termsText().seasoned} why={whySeasoned}>
        {termsText().garrison(...garrisonTerms())}
      </Remark>
      <div class="sheet-foot pinned">
        <Action
          tone="go"
          guide={count === soldiers.garrison ? undefined : "garrison"}
          reason={isShort ? text().atHomeOnly(atHome) : undefined}
          way={toMore(soldiers, recruit)}
          onPress={post}
        >
          {text().setGarrison}
        </Action>
      </div>
    </>
  );
}

export function Dismissal({ troop, recruit, garrison }: TaskProps) {
  const soldiers = city().army[troop];
  const [count, setCount] = useState(0);
  const [asking, setAsking] = useState(false);
  const code =
    count > soldiers.free || soldiers.free === 0 ? "not_enough_troops" : count === 0 && "no_troops";
  const more = soldiers.garrison > 0 ? garrison : toMore(soldiers, recruit);
  const who = words().troopCount[troop](count);
  async function dismiss() {
    if (!(await act("dismiss", { troop, count }))) return;
    notify(text().dismissed(who));
    setCount(0);
  }
  return (
    <>
      <Places of={[soldiers]} />
      <CountPicker label={text().howMany} value={count} max={soldiers.free} onInput={setCount} />
      <p class="aside">{text().dismissHelp}</p>
      <div class="sheet-foot pinned">
        <Action
          tone="danger"
          reason={code ? explain({ code }) : undefined}
          way={soldiers.free > 0 ? "amend" : more}
          onPress={() => setAsking(true)}
        >
          {text().dismiss(count)}
        </Action>
      </div>
      {asking && (
        <Confirm
          title={text().dismissTitle}
          yes={text().tasks.dismiss}
          no={text().keep}
          onConfirm={dismiss}
          onClose={() => setAsking(false)}
        >
          <h3>{who}</h3>
          <p>{text().dismissHelp}</p>
        </Confirm>
      )}
    </>
  );
}
