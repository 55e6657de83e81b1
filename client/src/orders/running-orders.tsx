import { useEffect } from "preact/hooks";
import type { EventName, GameEvent } from "../api/types.ts";
import { words } from "../i18n/words.ts";
import { togglePanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { onEvent } from "../state/sync.ts";
import { Icon } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { lookOf } from "./kinds.tsx";
import { Progress } from "./order-card.tsx";
import { text } from "./text.ts";

function announce(name: EventName, { type, level }: GameEvent): void {
  if (name === "building_level_changed" && type && level) notify(text().done(words().building[type], level));
}

/** Tells of each finished upgrade, on whatever screen. */
export function OrderNews() {
  useEffect(() => onEvent(announce), []);
  return null;
}

/** Work under way, over a corner of the town. */
export function RunningOrders() {
  return (
    <div class="running-orders">
      {city()
        .orders.filter(({ running }) => running)
        .map((order) => (
          <button key={order.id} type="button" class="card" onClick={() => togglePanel({ kind: "orders" })}>
            <Icon name="hourglass" />
            <span class="order-about">
              <b>{lookOf(order).title}</b>
              <Progress order={order} />
            </span>
          </button>
        ))}
    </div>
  );
}
