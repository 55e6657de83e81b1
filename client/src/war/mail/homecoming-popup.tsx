import { rulerName } from "../../base/i18n/names.ts";
import { buildMode } from "../../base/scenes/build-mode.ts";
import { openPanel, panel } from "../../base/state/panel.ts";
import { screen } from "../../base/state/screen.ts";
import { Button } from "../../base/ui/button.tsx";
import { Medallion } from "../../base/ui/icon.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { text } from "../words/reports.ts";
import { placeName } from "../words/summary.ts";
import { Unloading } from "./haul.tsx";
import { acknowledgeHomecomings, homecomings } from "./homecomings.ts";

function buttons(close: () => void) {
  function toMail() {
    acknowledgeHomecomings();
    openPanel({ kind: "mail" });
  }
  return (
    <>
      <Button tone="go" onPress={close}>
        {text().fine}
      </Button>
      {homecomings.value.some(({ unreported }) => !unreported) && (
        <Button onPress={toMail}>{text().title}</Button>
      )}
    </>
  );
}

/** Waits until the player is in the town and busy with nothing else. */
export function HomecomingPopup() {
  const armies = homecomings.value;
  if (armies.length === 0 || screen.value !== "town" || panel.value || buildMode.value) return null;
  return (
    <Popup title={text().home} buttons={buttons} onClose={acknowledgeHomecomings}>
      <Medallion icon="banner" />
      {armies.map(({ march, target, name, bot, home }) => (
        <div key={march} class="plate stack">
          <h3>
            <bdi>{placeName(target, name && rulerName(name, bot))}</bdi>
          </h3>
          <Unloading home={home} target={target} />
        </div>
      ))}
    </Popup>
  );
}
