import type { MapObject } from "../../base/api/types.ts";
import { FOOTING, landmarkSprite } from "../../base/art/map/index.ts";
import type { Feature } from "../../base/features/feature.ts";
import { heroWords } from "../../base/i18n/bogatyrs.ts";
import { compact } from "../../base/i18n/format.ts";
import { headcount } from "../../base/i18n/words.ts";
import { taleArt } from "../../base/scenes/tales.ts";
import { notify } from "../../base/state/notices.ts";
import { isOpen, panel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { onEvent } from "../../base/state/sync.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { bogatyrsChapter } from "./chapter.ts";
import { RiderChip } from "./chip.tsx";
import { REFUSALS } from "./refusals.ts";
import { text } from "./text.ts";

function LairTag({ landmark: { troops = {}, claimed_by } }: { landmark: MapObject }) {
  return (
    <>
      <Icon name={claimed_by === city().player ? "might" : "shield"} />
      {compact(headcount(troops))}
    </>
  );
}

export const bogatyrs = {
  panels: {
    stone: lazySheet(async () => (await import("./panels.ts")).StonePanel),
    bogatyr: lazySheet(async () => (await import("./panels.ts")).BogatyrPanel),
    journey: lazySheet(async () => (await import("./panels.ts")).JourneyPanel),
  },
  slots: { head: RiderChip },
  landmarks: {
    lair: {
      icon: "might",
      title: ({ foe }) => (foe ? heroWords().lair[foe] : text().lair),
      sprite: (lair, viewer) =>
        (lair.foe && taleArt()?.lairSprite(lair.foe)) || landmarkSprite({ ...lair, kind: "camp" }, viewer),
      footing: FOOTING.camp,
      Tag: LairTag,
      Card: lazySheet(async () => (await import("./panels.ts")).LairCard),
    },
  },
  refusals: REFUSALS,
  commands: {
    bogatyr_choose: { en: "Calling a bogatyr", ru: "Зов богатыря" },
    bogatyr_train: { en: "Spending a point", ru: "Развитие качества" },
    journey_start: { en: "Riding out", ru: "Выезд в странствие" },
    journey_choose: { en: "A choice on the road", ru: "Выбор в пути" },
    journey_recall: { en: "Calling a bogatyr home", ru: "Возврат богатыря" },
  },
  sources: () => ({ ...heroWords().name, ...heroWords().quality, guard: text().guard }),
  guide: { bogatyrs: bogatyrsChapter },
  watch: () =>
    onEvent((name, { bogatyr, journey, level = 0 }) => {
      if (name === "journey_offered") notify(text().offered);
      // A journey's page tells these itself.
      const isRead = journey !== undefined && isOpen({ kind: "journey", journey });
      if (name === "scene_reached" && bogatyr && !isRead) notify(text().reached(heroWords().name[bogatyr]));
      if (name === "bogatyr_rose" && bogatyr && panel.value?.kind !== "journey")
        notify(text().rose(heroWords().name[bogatyr], level));
    }),
} satisfies Feature;
