import {
  deviceWantsStillness,
  motionIsOn,
  prefer,
  soundIsOn,
  summaryIsWanted,
} from "../../base/state/preferences.ts";
import { Switch } from "../../base/ui/switch.tsx";
import { NotificationsSwitch } from "../alerts/notifications-switch.tsx";
import { play, wakeSpeaker } from "../sound/speaker.ts";
import { text } from "./text.ts";

function turnSound(on: boolean): void {
  prefer("sound", on);
  wakeSpeaker();
  play("fellowship");
}

export function Switches() {
  return (
    <div class="switches plate">
      <Switch name={text().sound} on={soundIsOn.value} onChange={turnSound} />
      <Switch
        name={text().motion}
        on={motionIsOn.value}
        reason={deviceWantsStillness.value ? text().stillDevice : undefined}
        onChange={(on) => prefer("motion", on)}
      />
      <Switch name={text().summary} on={summaryIsWanted.value} onChange={(on) => prefer("summary", on)} />
      <NotificationsSwitch />
    </div>
  );
}
