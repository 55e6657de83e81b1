import "./kiev.css";
import type { Landmark, MapObject } from "../../base/api/types.ts";
import { landmarkPicture, remembered } from "../../base/art/map/index.ts";
import { kiev as drawKiev, type KievLook } from "../../base/art/map/strongholds.ts";
import type { Chapter, Feature } from "../../base/features/feature.ts";
import { percent } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { toAnotherTarget } from "../../base/shortcuts/shortcuts.ts";
import { city, rules } from "../../base/state/realm.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { lazy, lazySheet } from "../../base/ui/lazy.tsx";
import { foesPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { text } from "./text.ts";

const lookOf = ({ troops, wall }: Landmark): KievLook =>
  troops ? "besieged" : wall === 0 ? "fallen" : "whole";

const drawn = remembered(drawKiev);

function Tag({ landmark }: { landmark: MapObject }) {
  return (
    <>
      <Icon name={lookOf(landmark) === "besieged" ? "war" : "crown"} />
      <b aria-hidden="true">{text().kiev}</b>
    </>
  );
}

function chapter(): Chapter {
  const { guide, kiev, host } = text();
  return {
    title: kiev,
    about: guide.about,
    pictures: {
      left: troopsPicture("cavalry"),
      centre: landmarkPicture({ kind: "kiev", x: 0, y: 0 }, city()),
      right: foesPicture("cavalry"),
    },
    lessons: [
      ["camp", host, guide.howItStands],
      ["war", guide.strike, guide.howToStrike],
      ["cargo", guide.supply, guide.howToSupply(percent(rules().constants.kiev_holds_share))],
      ["crown", guide.end, guide.howItEnds],
    ],
  };
}

export const kiev = {
  landmarks: {
    kiev: {
      icon: "crown",
      title: () => text().kiev,
      briefing: (mission) => (text().briefing as Record<string, string>)[mission],
      sprite: (landmark) => drawn(lookOf(landmark)),
      footing: { across: 116, up: 76 },
      Tag,
      Card: lazySheet(async () => (await import("./standing.tsx")).KievCard),
    },
  },
  slots: { season: lazy(async () => (await import("./standing.tsx")).KievInSeason) },
  guide: { kiev: chapter },
  refusals: {
    no_siege: {
      en: ({ available_at: at }) => (at ? `The siege begins in ${timeUntil(at)}.` : "The siege is over."),
      ru: ({ available_at: at }) => (at ? `Осада начнётся через ${timeUntil(at)}.` : "Осада окончена."),
      remedy: toAnotherTarget,
    },
  },
} satisfies Feature;
