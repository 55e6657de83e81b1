import { JOBS, type Resource } from "../api/types.ts";
import { number } from "../i18n/format.ts";
import { span, timeUntil } from "../i18n/real-time.ts";
import { goodsInWords, words } from "../i18n/words.ts";
import { outlook } from "../state/counting.ts";
import { openPanel } from "../state/panel.ts";
import { amountOf, city, countedSeconds, rules } from "../state/realm.ts";
import { Button } from "../ui/button.tsx";
import { Fact, Facts, Meter, Rate } from "../ui/figures.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { text } from "./text.ts";

function Advice({ resource }: { resource: Resource }) {
  if (resource === "crystals") {
    const { hurry_seconds, hurry_crystals } = rules().constants;
    return (
      <p class="aside">{text().crystals(span(hurry_seconds), goodsInWords({ crystals: hurry_crystals }))}</p>
    );
  }
  return (
    <>
      <p class="aside">{text().moreRoom[resource === "food" ? "granary" : "warehouse"]}</p>
      <Button onPress={() => openPanel({ kind: "workers" })}>{text().assign}</Button>
    </>
  );
}

export function StockPanel({ resource }: { resource: Resource }) {
  const { resources, jobs, population } = city();
  const stock = resources[resource];
  const amount = amountOf(resource);
  const heading = outlook(stock, countedSeconds());
  const makers = JOBS.filter((job) => rules().jobs[job]?.makes === resource && jobs[job].places > 0);
  const { famine_production } = rules().constants;
  const collected =
    Number(rules().resources[resource]?.town_hall_per_hour ?? 0) *
    (population.starving && resource !== "food" ? famine_production : 1);
  // The server's forecast counts the mouths yet to be born.
  const famineAt = resource === "food" ? population.famine_at : undefined;
  return (
    <Sheet title={words().resource[resource]} icon={resource}>
      <div class="gauge">
        <strong>{number(amount)}</strong>
        <Meter part={amount} whole={stock.cap} />
      </div>
      <Facts>
        <Fact name={text().cap}>{number(stock.cap)}</Fact>
        {makers.map((job) => (
          <Fact key={job} name={text().workersAt(words().job[job], jobs[job].workers)}>
            <Rate perHour={jobs[job].per_hour} />
          </Fact>
        ))}
        {collected > 0 && (
          <Fact name={words().building.town_hall}>
            <Rate perHour={collected} />
          </Fact>
        )}
        {resource === "food" && (
          <Fact name={text().meals}>
            <Rate perHour={-population.food_per_hour} />
          </Fact>
        )}
        <Fact name={text().rate}>
          <Rate perHour={stock.per_hour} />
        </Fact>
        {heading.kind === "filling" && <Fact name={text().fullIn}>{span(heading.seconds)}</Fact>}
        {heading.kind === "draining" && (
          <Fact name={text().emptyIn}>
            <span class="bad">{famineAt === undefined ? span(heading.seconds) : timeUntil(famineAt)}</span>
          </Fact>
        )}
      </Facts>
      {(heading.kind === "full" || heading.kind === "empty") && (
        <p class="callout bad">{text()[heading.kind]}</p>
      )}
      <Advice resource={resource} />
    </Sheet>
  );
}
