/** Moving soldiers who are already trained: into the garrison, or back to civilian life. */

import { useState } from "preact/hooks";
import type { Soldiers, Troop } from "../api/types.ts";
import { whyPlace } from "../explain/war.ts";
import { number } from "../i18n/format.ts";
import { explain } from "../i18n/refusals.ts";
import { words } from "../i18n/words.ts";
import { advisedCount } from "../quests/state.ts";
import { act } from "../state/act.ts";
import { city } from "../state/realm.ts";
import type { Way } from "../ui/button.tsx";
import { Action } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { CountPicker } from "../ui/count-picker.tsx";
import { Fact, Facts } from "../ui/figures.tsx";
import { notify } from "../ui/notices.tsx";
import { toPanel } from "../ways/ways.ts";
import { Places } from "./places.tsx";
import { text } from "./text.ts";

export interface TaskProps {
  readonly troop: Troop;
  /** These lead to the panel's own pages. */
  readonly recruit: Way;
  readonly garrison: Way;
}

/** To those who are away, if any are; else to recruiting. */
const toMore = ({ marching }: Soldiers, recruit: Way): Way => (marching > 0 ? toPanel("marches") : recruit);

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
      </Facts>
      <p class="aside">{text().garrisonHelp}</p>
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
