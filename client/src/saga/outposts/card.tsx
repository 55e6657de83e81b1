import type { MapObject, Outpost } from "../../base/api/types.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { distance } from "../../base/canvas/geometry.ts";
import { act } from "../../base/commands/act.ts";
import { Boons } from "../../base/explain/boons.tsx";
import { Slot } from "../../base/features/registry.tsx";
import { number, percent } from "../../base/i18n/format.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { rate, timeUntil } from "../../base/i18n/real-time.ts";
import { headcount, words } from "../../base/i18n/words.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Remark, type Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force } from "../../base/ui/figures.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whyForce, whyRoad, whySite, whyWall } from "../../war/battle/explain.ts";
import { Orders } from "../../war/map/orders.tsx";
import { mapText } from "../../war/words/map.ts";
import { coordinates } from "../../war/words/places.ts";
import { holderName } from "./list.tsx";
import { text } from "./text.ts";

type Army = Outpost["attacks"][number];

const nameOf = ({ name, bot }: Army): string => (name ? isolated(rulerName(name, bot)) : text().horde);

const says =
  (key: "whyGlory" | "whyWallNeeds" | "whyHolds"): Why =>
  () => ({ text: text()[key] });

function Gains({ outpost: { kind, shelters, glory_per_hour } }: { outpost: Outpost }) {
  return (
    <>
      <h3 class="heading">{text().gives}</h3>
      {glory_per_hour > 0 && (
        <Facts>
          <Fact name={text().glory} why={says("whyGlory")}>
            {rate(glory_per_hour)}
          </Fact>
        </Facts>
      )}
      <Boons source={`outpost_${kind}`} />
      {shelters && <Boons source="outpost_near" />}
      <p class="aside evident">{text().whyGives}</p>
    </>
  );
}

function Attacks({ outpost: { attacks, raid } }: { outpost: Outpost }) {
  if (attacks.length === 0) return null;
  return (
    <>
      <h3 class="heading bad">{text().attacks}</h3>
      <Facts>
        {attacks.map((army) => (
          <Fact key={army.march} name={nameOf(army)} why={army.troops ? whyForce(army.troops) : whyRoad}>
            {army.troops && <Force troops={army.troops} />} {text().inTime(timeUntil(army.arrives_at ?? 0))}
          </Fact>
        ))}
        {raid && (
          <Fact name={text().holds} why={says("whyHolds")}>
            <span class={raid.win_chance > 0.5 ? "bad" : "good"}>{percent(1 - raid.win_chance)}</span>
          </Fact>
        )}
      </Facts>
    </>
  );
}

function Garrison({ outpost: { garrison } }: { outpost: Outpost }) {
  if (garrison.length === 0) return null;
  const own = garrison.filter(({ player }) => player === city().player).at(-1);
  return (
    <>
      <h3 class="heading">{text().garrison}</h3>
      <Facts>
        {garrison.map((army) => (
          <Fact key={army.march} name={nameOf(army)} why={whyForce(army.troops)}>
            <Force troops={army.troops ?? {}} />
            {army.arrives_at !== undefined && <small> {text().coming(timeUntil(army.arrives_at))}</small>}
          </Fact>
        ))}
      </Facts>
      {own && <Button onPress={() => act("recall", { march: own.march })}>{text().recall}</Button>}
    </>
  );
}

function Standing({ outpost }: { outpost: Outpost }) {
  const { troops, wall, wall_needs, horde_back_at } = outpost;
  return (
    <>
      <Facts>
        <Fact name={text().heldBy}>
          <bdi>{holderName(outpost)}</bdi>
        </Fact>
        <Fact name={text().defenders} why={whyForce(troops)}>
          {headcount(troops) > 0 ? <Force troops={troops} /> : mapText().nobody}
        </Fact>
        <Fact name={words().building.wall} why={whyWall}>
          {wall ? mapText().ofLevel(wall) : mapText().noWall}
        </Fact>
        {wall_needs !== undefined && (
          <Fact name={text().wallNeeds} why={says("whyWallNeeds")}>
            {number(wall_needs)}
          </Fact>
        )}
      </Facts>
      {horde_back_at !== undefined && (
        <p class="callout evident">{text().hordeBack(timeUntil(horde_back_at))}</p>
      )}
    </>
  );
}

export function OutpostCard({ landmark: opened }: { landmark: MapObject }) {
  const { x, y } = opened;
  const { reply: outpost } = useView("outpost", { query: { x, y } });
  // The card also opens from lists, with no map behind it to keep the landmark fresh.
  const landmark = useView("map", { query: { x, y, radius: 0 } }).reply?.objects[0] ?? opened;
  const footer =
    city().circle === undefined ? (
      <Action tone="danger" reason={text().needsCircle} way={toPanel("circles")} onPress={() => {}}>
        {mapText().attack}
      </Action>
    ) : (
      <Orders landmark={landmark} />
    );
  return (
    <Sheet
      title={outpost ? text().kind[outpost.kind] : text().outpost}
      icon="banner"
      picture={<Vista centre={landmarkPicture(landmark, city())} hour={outpost?.own ? "day" : "dusk"} />}
      footer={footer}
    >
      <Remark title={text().outpost} why={whySite(undefined)}>
        {coordinates(landmark)} · {mapText().tilesAway(Math.round(distance(landmark, city())))}
      </Remark>
      {outpost ? (
        <>
          <Slot name="target" landmark={landmark} />
          <Standing outpost={outpost} />
          <Attacks outpost={outpost} />
          <Garrison outpost={outpost} />
          <Gains outpost={outpost} />
        </>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
