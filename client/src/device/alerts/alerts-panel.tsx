import "./alerts.css";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Switch } from "../../base/ui/switch.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { NotificationsSwitch } from "./notifications-switch.tsx";
import { TOPICS, text } from "./text.ts";
import { wish, wishes } from "./wishes.ts";

const MINUTE_MS = 60_000;

function TimeField({ end }: { end: "from" | "until" }) {
  return (
    <label class="field">
      <span>{text()[end]}</span>
      <input
        type="time"
        defaultValue={new Date(wishes.value[end] * MINUTE_MS).toISOString().slice(11, 16)}
        onChange={({ currentTarget: { value, valueAsNumber } }) =>
          value && wish({ [end]: Math.floor(valueAsNumber / MINUTE_MS) })
        }
      />
    </label>
  );
}

export function AlertsPanel() {
  const { off, quiet, wake } = wishes.value;
  return (
    <Sheet
      title={text().notifications}
      icon="horn"
      height="full"
      picture={
        <Vista left={troopsPicture("archer")} centre={buildingPicture("wall", 5)} right={iconUrl("horn")} />
      }
    >
      <div class="switches plate">
        <NotificationsSwitch />
      </div>
      <h3 class="heading">{text().tellOf}</h3>
      <div class="switches plate">
        {TOPICS.map((topic) => (
          <Switch
            key={topic}
            name={text().topics[topic]}
            on={!off.includes(topic)}
            onChange={(on) => wish({ off: on ? off.filter((each) => each !== topic) : [...off, topic] })}
          />
        ))}
      </div>
      <div class="switches plate">
        <Switch
          name={text().quiet}
          about={text().quietAbout}
          on={quiet}
          onChange={(on) => wish({ quiet: on })}
        />
        {quiet && (
          <>
            <div class="quiet-hours">
              <TimeField end="from" />
              <TimeField end="until" />
            </div>
            <Switch name={text().wake} on={wake} onChange={(on) => wish({ wake: on })} />
          </>
        )}
      </div>
    </Sheet>
  );
}
