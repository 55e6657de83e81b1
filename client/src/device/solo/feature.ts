import type { Feature } from "../../base/features/feature.ts";
import { SavedGame, TimeControls, UnsavedBar } from "./controls.tsx";

/** Only `solo.tsx` installs this one. */
export const solo = {
  slots: { head: TimeControls, banner: UnsavedBar, settings: SavedGame },
  refusals: {
    cannot_store: {
      en: "The browser could not save this, so it was not done. Free some space on the device.",
      ru: "Браузер не смог это сохранить, и ничего не изменилось. Освободите место на устройстве.",
      remedy: "told",
    },
  },
} satisfies Feature;
