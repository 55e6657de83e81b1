import { RESOURCES, type Resource } from "../../base/api/types.ts";
import { compact, number, signed } from "../../base/i18n/format.ts";
import { signedRate } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { isOpen, type Panel, togglePanel } from "../../base/state/panel.ts";
import { amountOf, city } from "../../base/state/realm.ts";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { useCounting } from "./motion.ts";
import { text } from "./text.ts";

/** The longest name that fits the crest in the wide title font. */
const ORNATE_NAME = 8;

function StockCounter({ resource }: { resource: Resource }) {
  const { cap, per_hour } = city().resources[resource];
  const amount = amountOf(resource);
  const state = per_hour < 0 ? "falling" : amount >= cap ? "full" : "";
  const { shown, leap } = useCounting(amount);
  const panel: Panel = { kind: "stock", resource };
  return (
    <button
      type="button"
      class={`counter ${resource} ${state}`}
      aria-expanded={isOpen(panel)}
      onClick={() => togglePanel(panel)}
    >
      <Icon name={resource} />
      <span class="unseen">{`${words().resource[resource]}: ${number(amount)}`}</span>
      <span class="counter-face" aria-hidden="true" style={{ "--share": Math.min(amount / cap, 1) }}>
        {compact(shown)}
        {per_hour !== 0 && <small>{signedRate(per_hour)}</small>}
      </span>
      {leap !== 0 && (
        <span
          key={leap}
          class={leap > 0 ? "leap gain" : "leap"}
          aria-hidden="true"
          data-leap={signed(leap)}
        />
      )}
    </button>
  );
}

function PeopleCounter() {
  const { total, housing_cap } = city().population;
  return (
    <button
      type="button"
      class="counter people"
      aria-expanded={isOpen({ kind: "people" })}
      onClick={() => togglePanel({ kind: "people" })}
    >
      <Icon name="people" />
      <span class="unseen">{`${words().people}: ${words().outOf(total, housing_cap)}`}</span>
      <span class="counter-face" aria-hidden="true" style={{ "--share": Math.min(total / housing_cap, 1) }}>
        {compact(total)}
        <small>/{compact(housing_cap)}</small>
      </span>
    </button>
  );
}

function Crest() {
  const { name, town_hall_level, buildings } = city();
  const hall = buildings.find(({ type }) => type === "town_hall");
  return (
    <button
      type="button"
      class="crest"
      onClick={() => hall && togglePanel({ kind: "building", id: hall.id })}
    >
      <Medallion icon="bogatyr" />
      <span class="crest-plate card">
        <bdi class={name.length <= ORNATE_NAME ? "ornate" : undefined}>{name}</bdi>
        <small>{text().townHall(town_hall_level)}</small>
      </span>
    </button>
  );
}

export function TopBar() {
  return (
    <header class="top-bar">
      <Crest />
      <div class="stocks">
        {RESOURCES.filter((resource) => resource !== "crystals").map((resource) => (
          <StockCounter key={resource} resource={resource} />
        ))}
      </div>
      <PeopleCounter />
      <StockCounter resource="crystals" />
    </header>
  );
}
