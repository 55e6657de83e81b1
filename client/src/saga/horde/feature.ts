import type { Feature } from "../../base/features/feature.ts";
import { lazy } from "../../base/ui/lazy.tsx";
import { campLook } from "./camp.tsx";
import { hordeChapter } from "./guide.ts";
import { reportLook } from "./report.tsx";

export const horde = {
  slots: { season: lazy(async () => (await import("./threat.tsx")).Threat) },
  landmarks: { horde: campLook },
  reports: { horde: reportLook },
  guide: { horde: hordeChapter },
  commands: { set_tribute: { en: "The order on tribute", ru: "Наказ о дани" } },
} satisfies Feature;
