import type { City } from "../api/types.ts";
import { whyFamine, whyFarmers } from "../explain/plans.ts";
import { whyEmptyIn } from "../explain/town.ts";
import { timeUntil } from "../i18n/real-time.ts";
import { words as gameWords } from "../i18n/words.ts";
import { act } from "../state/act.ts";
import { HOUR } from "../state/counting.ts";
import { openPanel } from "../state/panel.ts";
import { city, now, rules, speed } from "../state/realm.ts";
import { Button } from "../ui/button.tsx";
import { Explained } from "../ui/explained.tsx";
import { Icon } from "../ui/icon.tsx";
import { text } from "./text.ts";

/** Real seconds. A player who looks in once a day is warned in time. */
const WARNING_AHEAD = 24 * HOUR;

type Famine = NonNullable<City["population"]["famine"]>;

function advice({ remedy, farmers: count }: Famine): {
  words: string;
  button: string;
  follow: () => unknown;
} {
  const { population, jobs, buildings } = city();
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
    case "expand": {
      const farm = buildings.find(({ type }) => type === rules().jobs.farmer?.building);
      const toFarm = farm && {
        button: text().farmButton,
        follow: () => openPanel({ kind: "building", id: farm.id }),
      };
      return { words: text().expand(needed, places), ...(toFarm ?? toWorkers) };
    }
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
              {text().harm(famine_production, famine_battle)}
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
