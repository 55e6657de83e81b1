import type { Job } from "../api/types.ts";
import { lackingDeposit, whyNoMine } from "../building/deposits.ts";
import { whyFarmers } from "../explain/plans.ts";
import { whyJob } from "../explain/town.ts";
import { words } from "../i18n/words.ts";
import { city, rules } from "../state/realm.ts";
import { WayButton } from "../ui/button.tsx";
import { Explained } from "../ui/explained.tsx";
import { Rate } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { Slider } from "../ui/slider.tsx";
import { toCatalog, toNode } from "../ways/ways.ts";
import { draft, draftedHires, draftedWorkers } from "./drafts.ts";
import { text } from "./text.ts";

export function JobRow({ job }: { job: Job }) {
  const { places, per_worker } = city().jobs[job];
  const { free_workers, farmers_needed } = city().population;
  const rule = rules().jobs[job];
  const name = words().job[job];
  const workers = draftedWorkers(job);
  const icon = rule && <Icon name={rule.makes} />;
  if (places === 0) {
    return (
      <div class="job closed plate">
        <div class="job-head">
          {icon}
          <h3>{name}</h3>
        </div>
        {rule && (
          <div class="hindrance">
            <p class="aside">{whyNoMine(rule.building) ?? text().noPlaces(rule.building)}</p>
            <WayButton way={lackingDeposit(rule.building) ? toNode(rule.makes) : toCatalog(rule.building)} />
          </div>
        )}
      </div>
    );
  }
  return (
    <div class="job plate">
      <div class="job-head">
        {icon}
        <h3>{name}</h3>
        <Explained title={name} why={job === "farmer" ? whyFarmers : whyJob(job)}>
          <span>{words().outOf(workers, places)}</span>
          <Rate perHour={workers * per_worker} />
        </Explained>
      </div>
      <Slider
        label={name}
        value={workers}
        max={places}
        limit={Math.min(places, workers + Math.max(0, free_workers - draftedHires()))}
        onInput={(count) => draft(job, count)}
      />
      {job === "farmer" && (
        <p class={workers < farmers_needed ? "reason" : "aside"}>
          {(workers < farmers_needed ? text().tooFewFarmers : text().enoughFarmers)(farmers_needed)}
        </p>
      )}
    </div>
  );
}
