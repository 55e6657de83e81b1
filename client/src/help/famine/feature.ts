import type { Feature } from "../../base/features/feature.ts";
import { FamineBanner } from "./famine-banner.tsx";

export const famine = {
  slots: { banner: FamineBanner },
} satisfies Feature;
