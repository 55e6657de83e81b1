import { translations } from "../../base/i18n/language.ts";
import { closePanel, openPanel, panel } from "../../base/state/panel.ts";
import { RailButton } from "../../base/ui/rail-button.tsx";

export const guideTitle = translations({ en: "Guide", ru: "Как играть" });

export function GuideButton() {
  const open = panel.value?.kind === "guide";
  return (
    <RailButton
      class="guide-button"
      title={guideTitle()}
      icon="book"
      open={open}
      onPress={() => (open ? closePanel() : openPanel({ kind: "guide" }))}
    />
  );
}
