import type { Job } from "../../base/api/types.ts";
import { JOBS, type Resource } from "../../base/api/types.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { iconUrl } from "../../base/art/icons.ts";
import {
  hurryPrice,
  whyCap,
  whyDues,
  whyEmptyIn,
  whyFoodBalance,
  whyFullIn,
  whyJob,
  whyMeals,
  whyRate,
  whyStock,
} from "../../base/explain/town.ts";
import { number } from "../../base/i18n/format.ts";
import { span, timeUntil } from "../../base/i18n/real-time.ts";
import { goodsInWords, words } from "../../base/i18n/words.ts";
import { toCamp, toCatalog, toNode, toPanel, toStore } from "../../base/shortcuts/shortcuts.ts";
import { outlook } from "../../base/state/counting.ts";
import { withEffects } from "../../base/state/effects.ts";
import { amountOf, city, countedSeconds, rules } from "../../base/state/realm.ts";
import type { Way } from "../../base/ui/button.tsx";
import { WayButton } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Fact, Meter, Rate, Tiles } from "../../base/ui/figures.tsx";
import { workersPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { lackingDeposit } from "../workers/deposits.ts";
import { text } from "./text.ts";

function Advice({ resource }: { resource: Resource }) {
  if (resource !== "crystals") return null;
  const { hurry_seconds } = rules().constants;
  return <p class="aside evident">{text().crystals(span(hurry_seconds), goodsInWords(hurryPrice()))}</p>;
}

/** Every way to have more of it. */
function waysTo(resource: Resource, job: Job | undefined): Way[] {
  if (resource === "crystals") return [toCamp()];
  const building = job && rules().jobs[job]?.building;
  const hasPlaces = job && city().jobs[job].places > 0;
  const work = hasPlaces ? toPanel("workers") : building && !lackingDeposit(building) && toCatalog(building);
  return [work, toNode(resource), toCamp(), toStore(resource)].flatMap((way) => way || []);
}

export function StockPanel({ resource }: { resource: Resource }) {
  const { resources, jobs, population } = city();
  const stock = resources[resource];
  const amount = amountOf(resource);
  const heading = outlook(stock, countedSeconds());
  const makers = JOBS.filter((job) => rules().jobs[job]?.makes === resource && jobs[job].places > 0);
  const collected =
    (population.famine
      ? population.famine.dues[resource]
      : withEffects(Number(rules().resources[resource]?.town_hall_per_hour), "dues", resource)) || 0;
  // The server's forecast counts the mouths yet to be born.
  const famineAt = resource === "food" ? population.famine_at : undefined;
  const trade = JOBS.find((job) => rules().jobs[job]?.makes === resource);
  const site = trade && rules().jobs[trade]?.building;
  const picture = (
    <Vista
      left={trade && workersPicture(trade, trade)}
      centre={site ? buildingPicture(site, 1) : iconUrl(resource)}
      right={site && iconUrl(resource)}
    />
  );
  const footer = (
    <div class="sequels">
      {waysTo(resource, trade).map((way) => (
        <WayButton key={way.label} way={way} />
      ))}
    </div>
  );
  return (
    <Sheet title={words().resource[resource]} icon={resource} picture={picture} footer={footer}>
      <div class="gauge">
        <Explained title={words().resource[resource]} why={whyStock(resource)}>
          <strong>{number(amount)}</strong>
        </Explained>
        <Meter part={amount} whole={stock.cap} />
      </div>
      {(heading.kind === "full" || heading.kind === "empty") && (
        <p class="callout bad">{text()[heading.kind]}</p>
      )}
      <Tiles>
        {makers.map((job) => (
          <Fact
            key={job}
            name={text().workersAt(words().job[job], jobs[job].workers)}
            icon="workers"
            why={whyJob(job)}
          >
            <Rate perHour={jobs[job].per_hour} />
          </Fact>
        ))}
        {collected > 0 && (
          <Fact name={words().building.town_hall} icon="town" why={whyDues(resource)}>
            <Rate perHour={collected} />
          </Fact>
        )}
        {resource === "food" && (
          <Fact name={text().meals} icon="people" why={whyMeals}>
            <Rate perHour={-population.food_per_hour} />
          </Fact>
        )}
        <Fact name={text().rate} icon="scales" why={resource === "food" ? whyFoodBalance : whyRate}>
          <Rate perHour={stock.per_hour} />
        </Fact>
        <Fact name={text().cap} icon="cargo" why={whyCap(resource)}>
          {number(stock.cap)}
        </Fact>
        {heading.kind === "filling" && (
          <Fact name={text().fullIn} icon="hourglass" why={whyFullIn(resource)}>
            {span(heading.seconds)}
          </Fact>
        )}
        {heading.kind === "draining" && (
          <Fact name={text().emptyIn} icon="famine" why={whyEmptyIn}>
            <span class="bad">{famineAt === undefined ? span(heading.seconds) : timeUntil(famineAt)}</span>
          </Fact>
        )}
      </Tiles>
      <Advice resource={resource} />
    </Sheet>
  );
}
