import { useState } from "preact/hooks";
import { JOBS, RESOURCES, type TrainingPlan, type Troop } from "../api/types.ts";
import { number } from "../i18n/format.ts";
import { timeUntil } from "../i18n/real-time.ts";
import { explain } from "../i18n/refusals.ts";
import { words } from "../i18n/words.ts";
import { peopleIn, regrowth } from "../people/regrowth.ts";
import { act } from "../state/act.ts";
import { openPanel } from "../state/panel.ts";
import { city, now } from "../state/realm.ts";
import { useView } from "../state/use-view.ts";
import { Action } from "../ui/button.tsx";
import { CountPicker } from "../ui/count-picker.tsx";
import { Change, Cost, Fact, Facts, Rate } from "../ui/figures.tsx";
import { notify } from "../ui/notices.tsx";
import { text } from "./text.ts";

const FIRST_COUNT = 10;

function Fewer({ name, have, lose }: { name: string; have: number; lose: number }) {
  return (
    <Fact name={name}>
      <Change from={number(have)} to={<span class="bad">{number(Math.max(0, have - lose))}</span>} />
    </Fact>
  );
}

/** The town before and after the order, as the server works it out. */
function Effects({ plan: { from_jobs, before, after }, count }: { plan: TrainingPlan; count: number }) {
  const { population, jobs } = city();
  const changed = RESOURCES.filter(
    (each) => each === "food" || before.per_hour[each] !== after.per_hour[each],
  );
  const time = regrowth(count);
  return (
    <>
      <h3 class="heading">{text().effects}</h3>
      {after.famine_at !== undefined && (
        <p class="callout bad">
          {after.famine_at <= now() ? text().famineNow : text().famineIn(timeUntil(after.famine_at))}
        </p>
      )}
      <Facts>
        <Fewer name={text().civilians} have={population.civilians} lose={peopleIn(count)} />
        {JOBS.filter((job) => from_jobs[job]).map((job) => (
          <Fewer key={job} name={words().job[job]} have={jobs[job].workers} lose={from_jobs[job] ?? 0} />
        ))}
        {changed.map((resource) => (
          <Fact key={resource} name={words().resource[resource]}>
            <Change
              from={<Rate perHour={before.per_hour[resource] ?? 0} />}
              to={<Rate perHour={after.per_hour[resource] ?? 0} />}
            />
          </Fact>
        ))}
      </Facts>
      {time && <p class="aside">{text().regrowth(time)}</p>}
    </>
  );
}

export function Recruiting({ troop }: { troop: Troop }) {
  const [count, setCount] = useState(FIRST_COUNT);
  const [take_workers, setTakeWorkers] = useState(false);
  const plan = useView("training", {
    query: { troop, count: Math.max(count, 1), take_workers },
    refusals: (view) => [view.refusal],
  });
  if (!plan) return <p class="nothing">{words().loading}</p>;
  const refusal = count === 0 ? { code: "no_troops" as const, missing: {} } : plan.refusal;

  async function train() {
    if (!(await act("train", { troop, count, take_workers }))) return;
    notify(text().ordered(words().troopCount[troop](count)));
    openPanel({ kind: "troops" });
  }

  const most = plan.recruitable_with_workers;
  return (
    <>
      <CountPicker
        label={text().howMany}
        value={count}
        max={most}
        limit={Math.min(most, plan.affordable)}
        onInput={setCount}
      />
      <p class="aside">{text().limits(plan.affordable, plan.recruitable)}</p>
      {count > plan.recruitable && most > plan.recruitable && (
        <label class="tick callout">
          <input type="checkbox" checked={take_workers} onChange={() => setTakeWorkers(!take_workers)} />
          {text().takeWorkers}
        </label>
      )}
      {!refusal && <Effects plan={plan} count={count} />}
      <div class="sheet-foot pinned">
        {count > 0 && <Cost price={plan.price} missing={refusal?.missing} seconds={plan.seconds} />}
        <Action tone="go" reason={refusal && explain(refusal)} onPress={train}>
          {text().train(count)}
        </Action>
      </div>
    </>
  );
}
