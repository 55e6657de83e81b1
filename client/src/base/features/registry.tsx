/** The installed features, for the screens that show what they offer. */
import type { FunctionComponent } from "preact";
import type { Troop } from "../api/types.ts";
import { addLandmarkArt } from "../art/map/index.ts";
import { nameSources } from "../explain/effects.ts";
import { addTitles } from "../i18n/intents.ts";
import { addPhrases } from "../i18n/refusals.ts";
import { addRemedies } from "../shortcuts/remedies.ts";
import type { Feature, Slots } from "./feature.ts";

const installed: Feature[] = [];

export function install(features: readonly Feature[]): void {
  for (const feature of features) {
    installed.push(feature);
    addLandmarkArt(feature.landmarks ?? {});
    addPhrases(feature.refusals ?? {});
    addRemedies(feature.refusals ?? {});
    addTitles(feature.commands ?? {});
    if (feature.sources) nameSources(feature.sources);
  }
}

type Offer<Part extends keyof Feature> = NonNullable<Feature[Part]>;

/** That part of every feature that has it. */
export const offered = <Part extends keyof Feature>(part: Part): Offer<Part>[] =>
  installed.flatMap((feature) => (feature[part] ? [feature[part] as Offer<Part>] : []));

/** What some feature has under that name, such as the look of a mission. */
export function lookUp<Part extends keyof Feature, Name extends keyof Offer<Part>>(
  part: Part,
  name: Name,
): Offer<Part>[Name] | undefined {
  return offered(part)
    .map((table) => (table as Record<Name, Offer<Part>[Name]>)[name])
    .find(Boolean);
}

/** All that features have put in that slot. */
export function Slot<Name extends keyof Slots>({ name, ...given }: { name: Name } & Slots[Name]) {
  const parts = offered("slots").flatMap((slots) => slots[name] ?? []) as FunctionComponent[];
  return (
    <>
      {parts.map((Part, index) => (
        <Part key={index} {...given} />
      ))}
    </>
  );
}

export const advisedCount = (form: "train" | "garrison", troop: Troop): number | undefined =>
  offered("advise")
    .map((advise) => advise(form, troop))
    .find((count) => count !== undefined);
