import { JOBS } from "../api/types.ts";
import { number } from "../i18n/format.ts";
import { act } from "../state/act.ts";
import { city } from "../state/realm.ts";
import { Action } from "../ui/button.tsx";
import { Rate } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { draftedHires, draftedWorkers, sendDrafts } from "./drafts.ts";
import { JobRow } from "./job-row.tsx";
import { text } from "./text.ts";

function Balance() {
  const { population, jobs } = city();
  const harvest = draftedWorkers("farmer") * jobs.farmer.per_worker;
  return (
    <dl class="tiles">
      <div>
        <dt>{text().idle}</dt>
        <dd>
          <Icon name="people" />
          {number(Math.max(0, population.idle - draftedHires()))}
        </dd>
      </div>
      <div>
        <dt>{text().foodBalance}</dt>
        <dd>
          <Icon name="food" />
          <Rate perHour={harvest - population.food_per_hour} />
        </dd>
      </div>
    </dl>
  );
}

function reasonNotToFill(): string | undefined {
  const { population, jobs } = city();
  if (population.free_workers <= draftedHires()) return text().nobodyFree;
  return JOBS.every((job) => draftedWorkers(job) >= jobs[job].places) ? text().noVacancy : undefined;
}

async function fill(): Promise<void> {
  await sendDrafts();
  const reply = await act("fill_jobs", {});
  if (reply) notify(text().filled(reply.count));
}

export function WorkersPanel() {
  const footer = (
    <Action tone="go" guide="fill" reason={reasonNotToFill()} onPress={fill}>
      {text().fill}
    </Action>
  );
  return (
    <Sheet title={text().title} icon="workers" summary={<Balance />} footer={footer} height="full">
      <div>
        {JOBS.map((job) => (
          <JobRow key={job} job={job} />
        ))}
      </div>
    </Sheet>
  );
}
