import type { BuildingType, City } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { act, report } from "../../base/commands/act.ts";
import { whyFamine, whyFarmers } from "../../base/explain/plans.ts";
import { whyEmptyIn } from "../../base/explain/town.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words as gameWords } from "../../base/i18n/words.ts";
import { lookFor } from "../../base/scenes/build-mode.ts";
import { wayOut } from "../../base/shortcuts/remedies.ts";
import { HOUR } from "../../base/state/counting.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city, now, rules, speed } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { goTo } from "../quests/route.ts";
import { Adviser } from "../quests/task.ts";
import { text } from "./text.ts";

/** Real seconds. A player who looks in once a day is warned in time. */
const WARNING_AHEAD = 24 * HOUR;

type Famine = NonNullable<City["population"]["famine"]>;

/** Leads to the first step that can be taken: a new Farm, a higher one, or what either needs before. */
async function makeRoom(): Promise<void> {
  const farm = rules().jobs.farmer?.building as BuildingType;
  try {
    const task = await new Adviser(city(), fetchView).enlarge(farm);
    if (task.kind === "build") lookFor(task.type);
    else if (task.kind === "upgrade" || task.kind === "wait") goTo(task);
    else if (task.kind === "refused") {
      notify(explain(task.refusal), "bad");
      const way = wayOut(task.refusal);
      if (typeof way === "object") way.go();
    } else openPanel({ kind: "workers" });
  } catch (error) {
    report(error);
  }
}

function advice({ remedy, farmers: count }: Famine): {
  words: string;
  button: string;
  follow: () => unknown;
} {
  const { population, jobs } = city();
  const needed = population.farmers_needed;
  const { workers, places } = jobs.farmer;
  const toWorkers = { button: text().workersButton, follow: () => openPanel({ kind: "workers" }) };
  const send = {
    button: text().sendButton(count - workers),
    follow: () => act("set_workers", { job: "farmer", count }),
  };
  switch (remedy) {
    case "send":
      return {
        words: `${text().send(needed, workers)} ${count > needed ? text().spare(count) : ""}`,
        ...send,
      };
    case "expand":
      return { words: text().expand(needed, places), button: text().roomButton, follow: makeRoom };
    case "reassign":
      return { words: text().reassign(needed), ...toWorkers };
    case "growing":
      return { words: text().growing, ...(count > workers ? send : toWorkers) };
  }
}

function Advice() {
  const { famine } = city().population;
  if (!famine) return null;
  const { words, button, follow } = advice(famine);
  return (
    <div class="famine-advice">
      <p>
        <Explained title={gameWords().job.farmer} why={whyFarmers}>
          {words}
        </Explained>
      </p>
      <Button onPress={follow}>{button}</Button>
    </div>
  );
}

export function FamineBanner() {
  const { starving, famine_at } = city().population;
  if (starving) {
    const { famine_production, famine_battle } = rules().constants;
    return (
      <div key="famine" class="famine starving" role="alert">
        <div class="famine-news">
          <Icon name="famine" />
          <h2>{text().famine}</h2>
          <p>
            <Explained title={text().famine} why={whyFamine}>
              <span class="harm">{text().harm(famine_production, famine_battle)}</span>
            </Explained>
          </p>
        </div>
        <Advice />
      </div>
    );
  }
  if (famine_at === undefined || famine_at - now() > WARNING_AHEAD * speed.value) return null;
  // Not a live region: its countdown would be read out every second.
  return (
    <div key="warning" class="famine coming card">
      <div class="famine-news">
        <Icon name="famine" />
        <h2>
          <Explained title={gameWords().resource.food} why={whyEmptyIn}>
            {text().warning(timeUntil(famine_at))}
          </Explained>
        </h2>
      </div>
      <Advice />
    </div>
  );
}
