import { useId, useState } from "preact/hooks";
import { RESOURCES } from "../../base/api/types.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { words } from "../../base/i18n/words.ts";
import { lookingAt, showOnMap } from "../../base/scenes/map.ts";
import { seek } from "../../base/shortcuts/shortcuts.ts";
import { city, rules } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { mapText } from "../words/map.ts";

function Coordinates() {
  const text = mapText();
  const id = useId();
  const last = rules().map_size - 1;
  const { x, y } = lookingAt.peek() ?? city();
  const [typed, setTyped] = useState({ x: String(x), y: String(y) });
  const isValid = Object.values(typed).every((each) => /^\s*\d+\s*$/.test(each) && Number(each) <= last);
  return (
    <form
      class="map-coordinates"
      onSubmit={(event) => {
        event.preventDefault();
        if (isValid) showOnMap(Number(typed.x), Number(typed.y));
      }}
    >
      {(["x", "y"] as const).map((axis) => (
        <label key={axis} class="amount">
          {axis.toUpperCase()}
          <input
            class="count-field"
            inputMode="numeric"
            value={typed[axis]}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped({ ...typed, [axis]: currentTarget.value })}
          />
        </label>
      ))}
      <button type="submit" class="button go" aria-disabled={!isValid} aria-describedby={id}>
        {text.go}
      </button>
      <p class="reason" role="status" id={id}>
        {!isValid && text.within(last)}
      </p>
    </form>
  );
}

export function FindPanel() {
  const text = mapText();
  const levels = Object.keys(rules().levels).map(Number);
  return (
    <Sheet title={text.find} icon="search">
      <h3 class="heading">{text.nearestCamp}</h3>
      <div class="find-camps">
        <Button tone="go" onPress={() => seek({ kind: "camp" })}>
          {text.anyLevel}
        </Button>
        {levels.map((level) => (
          <Button key={level} label={text.ofLevel(level)} onPress={() => seek({ kind: "camp", level })}>
            <img
              src={landmarkPicture({ kind: "camp", x: 0, y: 0, level }, city())}
              alt=""
              draggable={false}
            />
            {level}
          </Button>
        ))}
      </div>
      <h3 class="heading">{text.nearestNode}</h3>
      <div class="find-nodes buttons">
        {RESOURCES.filter((resource) => resource !== "crystals").map((resource) => (
          <Button key={resource} onPress={() => seek({ kind: "node", resource })}>
            <Icon name={resource} />
            {words().resource[resource]}
          </Button>
        ))}
      </div>
      <h3 class="heading">{text.coordinates}</h3>
      <Coordinates />
    </Sheet>
  );
}
