import type { Job } from "../../base/api/types.ts";
import { whyFarmers } from "../../base/explain/plans.ts";
import { whyJob } from "../../base/explain/town.ts";
import { words } from "../../base/i18n/words.ts";
import { toCatalog, toNode } from "../../base/shortcuts/shortcuts.ts";
import { city, rules } from "../../base/state/realm.ts";
import { WayButton } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Rate } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Slider } from "../../base/ui/slider.tsx";
import { lackingDeposit, whyNoMine } from "./deposits.ts";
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
