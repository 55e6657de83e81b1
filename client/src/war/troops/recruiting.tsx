import { useId, useState } from "preact/hooks";
import { JOBS, RESOURCES, type Resource, type TrainingPlan, type Troop } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { Cost } from "../../base/explain/cost.tsx";
import { whyLimits, whyRegrowth } from "../../base/explain/plans.ts";
import { whyEmptyIn, whyGroup, whyRecruitable, whyTrainingCost } from "../../base/explain/town.ts";
import { advisedCount } from "../../base/features/registry.tsx";
import { number, signed } from "../../base/i18n/format.ts";
import { span, timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel } from "../../base/state/panel.ts";
import { now, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action } from "../../base/ui/button.tsx";
import { CountPicker } from "../../base/ui/count-picker.tsx";
import { Explained, Remark } from "../../base/ui/explained.tsx";
import { Change, Fact, Facts, Rate } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { text as peopleText } from "../../town/population/text.ts";
import { whyEffect } from "../battle/explain.ts";
import { text } from "../words/troops.ts";

const FIRST_COUNT = 10;
const FOOD_FIRST = [...new Set<Resource>(["food", ...RESOURCES])];

/** A resource's rate before and after, beside the workers that it would lose. */
function Output({
  resource,
  plan: { from_jobs, before, after },
}: {
  resource: Resource;
  plan: TrainingPlan;
}) {
  const id = useId();
  const [from = 0, to = 0] = [before.per_hour[resource], after.per_hour[resource]];
  const leaving = JOBS.filter((job) => from_jobs[job] && rules().jobs[job]?.makes === resource);
  if (from === to && leaving.length === 0) return null;

  return (
    <div class="askable">
      <dt id={id}>
        <Icon name={resource} />
        {words().resource[resource]}
        {leaving.map((job) => (
          <small
            key={job}
            class="bad"
          >{` ${words().job[job].toLowerCase()} ${signed(-(from_jobs[job] ?? 0))}`}</small>
        ))}
      </dt>
      <dd>
        <Explained title={words().resource[resource]} why={whyEffect} caption={id}>
          <Change from={<Rate perHour={from} />} to={<Rate perHour={to} />} />
        </Explained>
      </dd>
    </div>
  );
}

/** The town before and after the order, as the server works it out. */
function Effects({ plan }: { plan: TrainingPlan }) {
  const { before, after, to_reserve: toReserve = 0, regrowth_seconds } = plan;
  const time = regrowth_seconds !== undefined && span(regrowth_seconds);
  return (
    <>
      <h3 class="heading">{text().effects}</h3>
      {after.famine_at !== undefined && (
        <Remark class="callout bad" title={words().resource.food} why={whyEmptyIn}>
          {after.famine_at <= now() ? text().famineNow : text().famineIn(timeUntil(after.famine_at))}
        </Remark>
      )}
      <Facts>
        {FOOD_FIRST.map((resource) => (
          <Output key={resource} resource={resource} plan={plan} />
        ))}
        <Fact name={text().civilians} icon="people" why={whyGroup("soldiers")}>
          <Change from={number(before.civilians)} to={number(after.civilians)} />
        </Fact>
      </Facts>
      {toReserve > 0 && (
        <Remark title={text().civilians} why={whyRecruitable}>
          {text().toReserve(toReserve)}
        </Remark>
      )}
      {time && (
        <Remark title={peopleText().growth} why={whyRegrowth}>
          {text().regrowth(time)}
        </Remark>
      )}
    </>
  );
}

export function Recruiting({ troop }: { troop: Troop }) {
  const [count, setCount] = useState(advisedCount("train", troop) ?? FIRST_COUNT);
  const [take_workers, setTakeWorkers] = useState(false);
  const { reply: plan, latest: limits } = useView("training", {
    query: { troop, count: Math.max(count, 1), take_workers },
    refusals: (view) => [view.refusal],
  });
  if (!limits) return <Loading />;
  const refusal = count === 0 ? { code: "no_troops" as const, missing: {} } : plan?.refusal;

  async function train() {
    if (!(await act("train", { troop, count, take_workers }))) return;
    notify(text().ordered(words().troopCount[troop](count)));
    openPanel({ kind: "troops" });
  }

  const most = limits.recruitable_with_workers;
  const mayTakeWorkers = count > limits.recruitable && most > limits.recruitable;
  // The same remedy as the tick box, which a short screen may have scrolled out of sight.
  const tick = { label: text().takeThem, go: () => setTakeWorkers(true) };
  const objection =
    refusal?.code === "not_enough_people" && mayTakeWorkers && !take_workers
      ? { reason: explain(refusal), way: tick }
      : objectionTo(refusal);
  return (
    <>
      <CountPicker
        label={text().howMany}
        value={count}
        max={Math.min(most, limits.affordable)}
        onInput={setCount}
      />
      <Remark title={text().howMany} why={whyLimits}>
        {text().limits(limits.affordable, limits.recruitable)}
      </Remark>
      {mayTakeWorkers && (
        <label class="tick callout" data-guide={take_workers ? undefined : "take-workers"}>
          <input type="checkbox" checked={take_workers} onChange={() => setTakeWorkers(!take_workers)} />
          {text().takeWorkers}
        </label>
      )}
      {plan && !refusal && <Effects plan={plan} />}
      <div class="sheet-foot pinned">
        {count > 0 && (
          <Cost
            price={plan?.price}
            missing={refusal?.missing}
            seconds={plan?.seconds}
            extend={(why) => whyTrainingCost(troop, why)}
          />
        )}
        <Action tone="go" guide="train" {...objection} waiting={!plan} onPress={train}>
          {text().train(count)}
        </Action>
      </div>
    </>
  );
}
