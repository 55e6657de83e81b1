/** How Kiev stands: its card on the map, and its part of the season's window. */
import type { Kiev, MapObject } from "../../base/api/types.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { portraitPicture } from "../../base/art/tales/pictures.ts";
import { Slot } from "../../base/features/registry.tsx";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { visit } from "../../base/shortcuts/shortcuts.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import type { Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force, Meter } from "../../base/ui/figures.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { Orders } from "../../war/map/orders.tsx";
import { text } from "./text.ts";

type Siege = NonNullable<Kiev["siege"]>;

const says =
  (key: "whyHolds" | "whyGoods" | "whyRegiment" | "whyPart"): Why =>
  () => ({ text: text()[key] });

function Progress({ siege }: { siege: Siege }) {
  const { towns, host, host_left, regiments, regiments_left, holds_until, goods, goods_needed } = siege;
  const whyHost: Why = () => ({ text: text().whyHost(towns) });
  return (
    <div class="siege plate">
      <img src={portraitPicture("kalin")} alt="" />
      <div>
        <Facts>
          <Fact name={text().regimentsLeft} why={whyHost}>
            {words().outOf(regiments_left, regiments)}
          </Fact>
          <Fact name={text().soldiersLeft} why={whyHost}>
            {number(host_left)}
          </Fact>
        </Facts>
        <Meter part={host_left} whole={host} />
      </div>
      <div>
        <Facts>
          <Fact name={text().holds} icon="hourglass" why={says("whyHolds")}>
            {timeUntil(holds_until)}
          </Fact>
          <Fact name={text().goods} icon="cargo" why={says("whyGoods")}>
            {words().outOf(goods, goods_needed)}
          </Fact>
        </Facts>
        <Meter part={goods} whole={goods_needed} />
      </div>
    </div>
  );
}

function Regiments({ siege: { front, next, guard } }: { siege: Siege }) {
  const ranks = [
    [text().front, front],
    [text().next, next],
    [text().last, guard],
  ] as const;
  return (
    <>
      <h3 class="heading">{text().host}</h3>
      <Facts>
        {ranks.map(
          ([rank, regiment]) =>
            regiment && (
              <Fact key={rank} name={`${rank}: ${text().regiment[regiment.kind]}`} why={says("whyRegiment")}>
                <Force troops={regiment.troops} />
              </Fact>
            ),
        )}
      </Facts>
    </>
  );
}

function OwnPart({ siege: { own_felled, own_goods } }: { siege: Siege }) {
  return (
    <>
      <h3 class="heading">{text().yourPart}</h3>
      <Facts>
        <Fact name={text().felled} why={says("whyPart")}>
          {number(own_felled)}
        </Fact>
        <Fact name={text().goods} why={says("whyPart")}>
          {number(own_goods)}
        </Fact>
      </Facts>
    </>
  );
}

export function KievCard({ landmark: opened }: { landmark: MapObject }) {
  const { x, y } = opened;
  const { state, siege } = useView("kiev").reply ?? {};
  // The card also opens from the season's window, with no map behind it to keep the landmark fresh.
  const landmark = useView("map", { query: { x, y, radius: 0 } }).reply?.objects[0] ?? opened;
  const besieged = state === "besieged" && siege;
  return (
    <Sheet
      title={text().kiev}
      icon="crown"
      picture={
        <Vista
          centre={landmarkPicture(landmark, city())}
          hour={besieged || state === "fallen" ? "dusk" : "day"}
        />
      }
      footer={landmark.missions.length > 0 && <Orders landmark={landmark} />}
    >
      {state ? <p>{text().state[state]}</p> : <Loading />}
      {besieged && <Progress siege={siege} />}
      <Slot name="target" landmark={landmark} />
      {besieged && <Regiments siege={siege} />}
      {siege && <OwnPart siege={siege} />}
    </Sheet>
  );
}

export function KievInSeason() {
  const kiev = useView("kiev").reply;
  if (!kiev?.siege) return null;
  return (
    <>
      <h3 class="heading">{text().kiev}</h3>
      {kiev.state === "besieged" ? <Progress siege={kiev.siege} /> : <p>{text().state[kiev.state]}</p>}
      <Button tone={kiev.state === "besieged" ? "danger" : "plain"} guide="kiev" onPress={() => visit(kiev)}>
        {text().toKiev}
      </Button>
    </>
  );
}
