import {
  ration,
  whyGroup,
  whyGrowth,
  whyHousing,
  whyMeals,
  whyRecruitable,
  whyTotal,
} from "../../base/explain/town.ts";
import { number } from "../../base/i18n/format.ts";
import { rate, timeUntil } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { toBuilding, toPanel } from "../../base/shortcuts/shortcuts.ts";
import { city } from "../../base/state/realm.ts";
import { WayButton } from "../../base/ui/button.tsx";
import { Explained, Remark, type Why } from "../../base/ui/explained.tsx";
import { Fact, Rate, Tiles } from "../../base/ui/figures.tsx";
import { folkPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { text } from "./text.ts";

const GROUPS = ["workers", "idle", "in_training", "soldiers"] as const;
const ICONS = { workers: "workers", idle: "people", in_training: "banner", soldiers: "bogatyr" } as const;

function Census() {
  const people = city().population;
  const room = Math.max(people.total, people.housing_cap);
  const groups = GROUPS.filter((group) => group !== "in_training" || people[group] > 0);
  return (
    <>
      <div class="gauge">
        <Explained title={words().people} why={whyTotal}>
          <strong>{number(people.total)}</strong>
        </Explained>
        <span class="meter census" aria-hidden="true">
          {groups.map((group) => (
            <span key={group} style={{ width: `${(people[group] * 100) / room}%` }} />
          ))}
        </span>
      </div>
      <dl class="tiles pairs census">
        {groups.map((group) => (
          <Fact key={group} name={text().group[group]} icon={ICONS[group]} why={whyGroup(group)}>
            {number(people[group])}
          </Fact>
        ))}
      </dl>
    </>
  );
}

function Births() {
  const { next_birth_at, full_at } = city().population;
  if (next_birth_at === undefined || full_at === undefined) return null;
  return (
    <>
      <Fact name={text().nextBirth} why={whyGrowth}>
        {timeUntil(next_birth_at)}
      </Fact>
      <Fact name={text().fullIn} why={whyHousing}>
        {timeUntil(full_at)}
      </Fact>
    </>
  );
}

const whyGate: Why = () => ({ text: text().whyGate, way: toBuilding("house") });
const whyLedAway: Why = () => ({ text: text().whyLedAway });

/** Those who are the town's and are not counted in it. */
function Outsiders() {
  const { at_gate, led_away } = city().population;
  return (
    <>
      {at_gate && (
        <Fact name={text().atGate} why={whyGate}>
          {number(at_gate)}
        </Fact>
      )}
      {led_away && (
        <Fact name={text().ledAway} why={whyLedAway}>
          {number(led_away)}
        </Fact>
      )}
    </>
  );
}

export function SoldiersArePeople() {
  return <>{text().soldiersArePeople(rate(ration("soldier")), rate(ration("civilian")))}</>;
}

export function PeoplePanel() {
  const people = city().population;
  const halt = people.starving
    ? text().starving
    : people.total + (people.led_away ?? 0) >= people.housing_cap && text().crowded;
  return (
    <Sheet
      title={words().people}
      icon="people"
      picture={<Vista centre={folkPicture(5)} hour={people.starving ? "dusk" : "day"} />}
    >
      <Census />
      {halt && (
        <div class="callout hindrance">
          <p>{halt}</p>
          <WayButton way={people.starving ? toPanel("workers") : toBuilding("house")} />
        </div>
      )}
      <Tiles>
        <Outsiders />
        <Fact name={text().housing} why={whyHousing}>
          {number(people.housing_cap)}
        </Fact>
        <Fact name={text().growth} why={whyGrowth}>
          <Rate perHour={people.growth_per_hour} />
        </Fact>
        <Births />
        <Fact name={text().meals} why={whyMeals}>
          {rate(people.food_per_hour)}
        </Fact>
        <Fact name={text().recruitable(people.reserve)} why={whyRecruitable}>
          {number(people.recruitable)}
        </Fact>
      </Tiles>
      <Remark title={text().meals} why={whyMeals}>
        <SoldiersArePeople />
      </Remark>
    </Sheet>
  );
}
