import { buildMode } from "../build/mode.ts";
import { rulerName } from "../i18n/names.ts";
import { openPanel, panel } from "../state/panel.ts";
import { screen } from "../state/screen.ts";
import { Button } from "../ui/button.tsx";
import { Medallion } from "../ui/icon.tsx";
import { Popup } from "../ui/popup.tsx";
import { Unloading } from "./haul.tsx";
import { acknowledgeHomecomings, homecomings } from "./homecomings.ts";
import { placeName } from "./summary.ts";
import { text } from "./text.ts";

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
