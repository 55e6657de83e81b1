import type { ViewReply } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { Boons } from "../../base/explain/boons.tsx";
import { Cost } from "../../base/explain/cost.tsx";
import { boonsOf, withEffectRows } from "../../base/explain/effects.ts";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action, WayButton } from "../../base/ui/button.tsx";
import { Fact, Tiles } from "../../base/ui/figures.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { names } from "./names.ts";
import { feastPicture } from "./pictures.ts";
import { text } from "./text.ts";

type Feast = ViewReply<"next_feast">;

const whySettlers = withEffectRows(() => ({ text: text().whySettlers }), ["feast_settlers"]);
const whyGlory = withEffectRows(() => ({ text: text().whyGlory }), ["feast_glory"]);

async function hold(): Promise<void> {
  const reply = await act("feast", {});
  if (reply) notify(text().held(reply.settlers));
}

function Fruits({ feast: { settlers, glory, refusal } }: { feast: Feast }) {
  const { total, housing_cap, led_away = 0, at_gate = 0 } = city().population;
  const waiting = at_gate + settlers - Math.max(0, housing_cap - total - led_away);
  return (
    <>
      <Tiles>
        <Fact name={text().settlers} icon="people" why={whySettlers}>
          {number(settlers)}
        </Fact>
        <Fact name={text().glory} icon="goblet" why={whyGlory}>
          {number(glory)}
        </Fact>
      </Tiles>
      {!refusal && waiting > 0 && (
        <div class="callout hindrance evident">
          <p>{text().crowded(waiting)}</p>
          <WayButton way={toBuilding("house")} />
        </div>
      )}
      {boonsOf("feast").length > 0 && <h3 class="heading">{text().meanwhile}</h3>}
      <Boons source="feast" />
    </>
  );
}

export function FeastPanel() {
  const { reply: feast } = useView("next_feast", { refusals: (view) => [view.refusal] });
  const { feast_until: until } = city();
  const footer = feast && (
    <div class="upgrade">
      <Cost
        price={feast.price}
        missing={feast.refusal?.missing}
        seconds={feast.seconds}
        extend={(why) => withEffectRows(why, ["feast_price"])}
      />
      <Action tone="go" guide="do-feast" {...objectionTo(feast.refusal)} onPress={hold}>
        {text().hold}
      </Action>
    </div>
  );
  const picture = <Vista centre={feastPicture()} hour="dusk" />;
  return (
    <Sheet title={names().feast} icon="goblet" picture={picture} footer={footer}>
      <p class="epigraph evident">{until ? text().underWay(timeUntil(until)) : text().invitation}</p>
      {feast ? <Fruits feast={feast} /> : <Loading />}
    </Sheet>
  );
}
