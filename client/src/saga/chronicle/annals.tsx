/** A season's entries, day by day. */
import type { IconName } from "../../base/art/icons.ts";
import { offered } from "../../base/features/registry.tsx";
import { circleName, isolated, rulerName } from "../../base/i18n/names.ts";
import { speed } from "../../base/state/realm.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { coordinates } from "../../war/words/places.ts";
import { SCENES } from "../season/pictures.ts";
import { type Entry, text } from "./text.ts";

const DAY = 86_400;

const MARGINS: Partial<Record<Entry["deed"], IconName>> = {
  town_hall: "town",
  camp: "camp",
  circle: "circle",
  great_battle: "war",
  raid_repelled: "shield",
  rescue: "people",
  bylina: "bogatyr",
  outpost_taken: "banner",
  outpost_lost: "horn",
  regiment: "cavalry",
  host_broken: "crown",
};

const named = (name: string | undefined, bot: boolean | undefined): string =>
  name ? isolated(rulerName(name, bot)) : text().nameless;

function sentenceOf(entry: Entry): string {
  const { deed, circle_name, subject = "", amount = 0 } = entry;
  return text().deeds[deed]({
    who: named(entry.name, entry.bot),
    other: named(entry.other_name, entry.other_bot),
    circle: circle_name ? `«${isolated(circleName(circle_name))}»` : text().goneCircle,
    subject: offered("sources").flatMap((names) => names()[subject] ?? [])[0] ?? subject,
    where: coordinates(entry),
    amount,
  });
}

/** A turn of the season opens a chapter, with a picture and a great initial. */
function Line({ entry, day }: { entry: Entry; day: number }) {
  const { deed } = entry;
  const icon = MARGINS[deed];
  return (
    <li class={icon ? undefined : "chapter"}>
      {(deed === "peace" || deed === "raids" || deed === "siege") && (
        <div class="miniature">
          <Vista {...SCENES[deed]()} />
        </div>
      )}
      <small>
        {icon && <Icon name={icon} />}
        {text().day(day)}
      </small>
      <p>{sentenceOf(entry)}</p>
    </li>
  );
}

/** Days are real ones, as everywhere in the client. */
export function Annals({ entries }: { entries: readonly Entry[] }) {
  const began = entries[0]?.deed === "peace" ? entries[0].at : 0;
  if (entries.length === 0) return <p class="epigraph">{text().blank}</p>;
  return (
    <ol class="annals evident">
      {entries.map((entry, index) => (
        <Line key={index} entry={entry} day={Math.floor((entry.at - began) / speed.value / DAY) + 1} />
      ))}
    </ol>
  );
}
