import { constant } from "../../base/explain/town.ts";
import { openOver } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { names } from "./names.ts";

/** In the Town Hall's sheet, each from the level at which it is of use. */
export function Doors() {
  const { charters, charters_offered: offered, town_hall_level } = city();
  const feasts = town_hall_level >= constant("feast_town_hall_level");
  if (!charters && !offered && !feasts) return null;
  return (
    <div class="buttons">
      {(charters || offered) && (
        <Button
          tone={offered ? "go" : "plain"}
          guide="open-veche"
          onPress={() => openOver({ kind: "veche" })}
        >
          <Icon name="bell" />
          {offered ? names().meets : names().veche}
        </Button>
      )}
      {feasts && (
        <Button guide="open-feast" onPress={() => openOver({ kind: "feast" })}>
          <Icon name="goblet" />
          {names().feast}
        </Button>
      )}
    </div>
  );
}
