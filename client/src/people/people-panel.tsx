import { number } from "../i18n/format.ts";
import { rate, span, timeUntil } from "../i18n/real-time.ts";
import { words } from "../i18n/words.ts";
import { HOUR } from "../state/counting.ts";
import { city, now, rules } from "../state/realm.ts";
import { Fact, Facts, Rate } from "../ui/figures.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { text } from "./text.ts";

const GROUPS = ["workers", "idle", "in_training", "soldiers"] as const;

function Census() {
  const people = city().population;
  const room = Math.max(people.total, people.housing_cap);
  const groups = GROUPS.filter((group) => group !== "in_training" || people[group] > 0);
  return (
    <>
      <div class="gauge">
        <strong>{number(people.total)}</strong>
        <span class="meter census" aria-hidden="true">
          {groups.map((group) => (
            <span key={group} class={group} style={{ width: `${(people[group] * 100) / room}%` }} />
          ))}
        </span>
      </div>
      <ul class="census legend">
        {groups.map((group) => (
          <li key={group} class={group}>
            {text().group[group]} <b>{number(people[group])}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Births() {
  const { next_birth_at, growth_per_hour, housing_cap, total } = city().population;
  if (next_birth_at === undefined || growth_per_hour <= 0) return null;
  const afterNext = ((housing_cap - total - 1) * HOUR) / growth_per_hour;
  return (
    <>
      <Fact name={text().nextBirth}>{timeUntil(next_birth_at)}</Fact>
      <Fact name={text().fullIn}>{span(next_birth_at - now() + afterNext)}</Fact>
    </>
  );
}

export function SoldiersArePeople() {
  const { food_per_soldier, food_per_civilian } = rules().constants;
  return <>{text().soldiersArePeople(rate(food_per_soldier), rate(food_per_civilian))}</>;
}

export function PeoplePanel() {
  const people = city().population;
  const halt = people.starving ? text().starving : people.total >= people.housing_cap && text().crowded;
  return (
    <Sheet title={words().people} icon="people">
      <Census />
      {halt && <p class="callout">{halt}</p>}
      <Facts>
        <Fact name={text().housing}>{number(people.housing_cap)}</Fact>
        <Fact name={text().growth}>
          <Rate perHour={people.growth_per_hour} />
        </Fact>
        <Births />
        <Fact name={text().meals}>{rate(people.food_per_hour)}</Fact>
        <Fact name={text().recruitable(people.reserve)}>{number(people.recruitable)}</Fact>
      </Facts>
      <p class="aside">
        <SoldiersArePeople />
      </p>
    </Sheet>
  );
}
