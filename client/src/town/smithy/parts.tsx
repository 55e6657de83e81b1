/** What the Smithy shows outside its own panel. */
import "./smithy.css";
import type { Craft, Order } from "../../base/api/types.ts";
import type { OrderLook } from "../../base/features/feature.ts";
import { words } from "../../base/i18n/words.ts";
import { openOver } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { craftPicture } from "./icons.ts";
import { text } from "./text.ts";

export function Emblem({ craft }: { craft: Craft }) {
  return (
    <span class="medallion">
      <img class="icon" src={craftPicture(craft)} alt="" draggable={false} />
    </span>
  );
}

export const orderLook = ({ craft = "axes", level = 1 }: Order): OrderLook => ({
  title: words().atLevel(text().craft[craft], level),
  picture: <Emblem craft={craft} />,
});

export function Door() {
  return (
    <Button tone="go" guide="open-crafts" onPress={() => openOver({ kind: "crafts" })}>
      <Icon name="anvil" />
      {text().title}
    </Button>
  );
}
