import { useLayoutEffect } from "preact/hooks";
import type { EventName, GameEvent } from "../../base/api/types.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { notify } from "../../base/state/notices.ts";
import { togglePanel } from "../../base/state/panel.ts";
import { city, now } from "../../base/state/realm.ts";
import { onEvent } from "../../base/state/sync.ts";
import { Meter } from "../../base/ui/figures.tsx";
import { lookOf } from "./kinds.tsx";
import { text } from "./text.ts";

function announce(name: EventName, { type, level }: GameEvent): void {
  if (name === "building_level_changed" && type && level) notify(text().done(words().building[type], level));
}

/** Tells of each finished upgrade, on whatever screen. */
export function OrderNews() {
  useLayoutEffect(() => onEvent(announce), []);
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
            {lookOf(order).picture}
            <span class="unseen">{lookOf(order).title}</span>
            <span class="order-about">
              <b>{timeUntil(order.done_at)}</b>
              <Meter part={now() - order.starts_at} whole={order.done_at - order.starts_at} />
            </span>
          </button>
        ))}
    </div>
  );
}
