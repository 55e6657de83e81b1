import { JOBS } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { whyFoodBalance, whyGroup } from "../../base/explain/town.ts";
import { number } from "../../base/i18n/format.ts";
import { toBuilding, toMorePeople } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import type { Objection } from "../../base/ui/button.tsx";
import { Action } from "../../base/ui/button.tsx";
import { Fact, Rate, Tiles } from "../../base/ui/figures.tsx";
import { workersPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { draftedHires, draftedWorkers, sendDrafts } from "./drafts.ts";
import { JobRow } from "./job-row.tsx";
import { text } from "./text.ts";

function Balance() {
  const { population, jobs } = city();
  const harvest = draftedWorkers("farmer") * jobs.farmer.per_worker;
  return (
    <Tiles>
      <Fact name={text().idle} icon="people" why={whyGroup("idle")}>
        {number(Math.max(0, population.idle - draftedHires()))}
      </Fact>
      <Fact name={text().foodBalance} icon="food" why={whyFoodBalance}>
        <Rate perHour={harvest - population.food_per_hour} />
      </Fact>
    </Tiles>
  );
}

function hindrance(): Objection {
  const { population, jobs } = city();
  if (population.free_workers <= draftedHires()) return { reason: text().nobodyFree, way: toMorePeople() };
  const isFull = JOBS.every((job) => draftedWorkers(job) >= jobs[job].places);
  return isFull ? { reason: text().noVacancy, way: toBuilding("sawmill") } : {};
}

async function fill(): Promise<void> {
  await sendDrafts();
  const reply = await act("fill_jobs", {});
  if (reply) notify(text().filled(reply.count));
}

export function WorkersPanel() {
  const { smiths } = city().population;
  const footer = (
    <Action tone="go" guide="fill" {...hindrance()} onPress={fill}>
      {text().fill}
    </Action>
  );
  return (
    <Sheet
      title={text().title}
      icon="workers"
      picture={<Vista centre={workersPicture("farmer", "woodcutter", "stonecutter")} />}
      summary={<Balance />}
      footer={footer}
      height="full"
    >
      <div class="jobs">
        {JOBS.map((job) => (
          <JobRow key={job} job={job} />
        ))}
      </div>
      {smiths && <p class="aside evident">{text().smiths(smiths)}</p>}
    </Sheet>
  );
}
