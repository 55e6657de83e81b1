/** Over the scene: a rider's road, or the scene that waits. */
import "./chip.css";
import { firstName } from "../../base/i18n/bogatyrs.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { openPanel, togglePanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Portrait } from "../../base/ui/portrait.tsx";
import { text } from "./text.ts";

/** Of several riders, the one who needs the player first. */
export function RiderChip() {
  const [rider] = [...city().riders].sort((a, b) => (a.arrives_at ?? 0) - (b.arrives_at ?? 0));
  if (!rider) return null;
  const { bogatyr, journey, arrives_at } = rider;
  return (
    <button
      type="button"
      class="rider-chip card"
      data-waits={arrives_at === undefined}
      data-guide="rider"
      onClick={() => togglePanel({ kind: "journey", journey })}
    >
      <Portrait of={bogatyr} />
      <span class="order-about">
        <small>{arrives_at === undefined ? firstName(bogatyr) : text().rides(firstName(bogatyr))}</small>
        <b>{arrives_at === undefined ? text().waits : timeUntil(arrives_at)}</b>
      </span>
    </button>
  );
}

/** The way to the stone without a pointer, among the buildings' links. */
export function StoneLink() {
  return (
    <li>
      <button type="button" class="button" onClick={() => openPanel({ kind: "stone" })}>
        {text().stone}
      </button>
    </li>
  );
}
