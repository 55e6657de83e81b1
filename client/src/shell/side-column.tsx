/** On a desktop, the orders, the marches and the chat stand open beside the scene. */

import type { ComponentChildren } from "preact";
import { timeUntil } from "../base/i18n/real-time.ts";
import { togglePanel } from "../base/state/panel.ts";
import { city, now } from "../base/state/realm.ts";
import { Meter } from "../base/ui/figures.tsx";
import { Icon, Medallion } from "../base/ui/icon.tsx";
import { Verbatim } from "../base/ui/verbatim.tsx";
import { StandingChat } from "../people/chat/chat-panel.tsx";
import { lookOf } from "../town/orders/kinds.tsx";
import { Progress } from "../town/orders/order-card.tsx";
import { keyOf, senderOf } from "../war/map/incoming.ts";
import { stateIcon, stateOf } from "../war/map/marches.tsx";
import { isAid } from "../war/map/missions.ts";
import { marchText } from "../war/words/map.ts";
import { sceneOf } from "../war/words/summary.ts";
import { warText } from "../war/words/war.ts";
import { listShortcuts } from "./keys.tsx";
import { text } from "./text.ts";

/** As in styles/desktop.css. */
export const DESKTOP = "(min-width: 1200px) and (min-height: 640px)";

interface RowProps {
  readonly opens: "orders" | "marches";
  readonly picture: ComponentChildren;
  readonly title: string;
  readonly children?: ComponentChildren;
}

function Row({ opens, picture, title, children }: RowProps) {
  return (
    <button type="button" class="entry plate" onClick={() => togglePanel({ kind: opens })}>
      {picture}
      <span class="order-about">
        <b>
          <Verbatim>{title}</Verbatim>
        </b>
        {children}
      </span>
    </button>
  );
}

function Orders() {
  const { orders } = city();
  if (orders.length === 0)
    return <Row opens="orders" picture={<Icon name="hourglass" />} title={text().noOrders} />;
  return (
    <>
      {orders.map((order) => (
        <Row key={order.id} opens="orders" {...lookOf(order)}>
          <Progress order={order} />
        </Row>
      ))}
    </>
  );
}

function Marches() {
  const { marches, incoming } = city();
  if (marches.length + incoming.length === 0)
    return <Row opens="marches" picture={<Icon name="banner" />} title={text().noMarches} />;
  return (
    <>
      {incoming.map((army) => (
        <Row
          key={keyOf(army)}
          opens="marches"
          picture={<Medallion icon={isAid(army.mission) ? "circle" : "horn"} />}
          title={senderOf(army)}
        >
          <small>
            {warText().coming[isAid(army.mission) ? army.mission : "attack"]}.{" "}
            {marchText().outbound(timeUntil(army.arrives_at))}
          </small>
        </Row>
      ))}
      {marches.map((march) => (
        <Row
          key={march.id}
          opens="marches"
          picture={<Medallion icon={stateIcon(march)} />}
          title={sceneOf(march)}
        >
          {march.arrives_at !== undefined && (
            <Meter part={now() - march.since} whole={march.arrives_at - march.since} />
          )}
          <small>{stateOf(march)}</small>
        </Row>
      ))}
    </>
  );
}

export function SideColumn() {
  return (
    <aside class="side-column" aria-label={text().affairs}>
      <div class="affairs">
        <h2 class="heading">{text().orders}</h2>
        <Orders />
        <h2 class="heading">{text().marches}</h2>
        <Marches />
      </div>
      <h2 class="heading">{text().chat}</h2>
      <StandingChat />
    </aside>
  );
}

export function KeysButton() {
  return (
    <button type="button" class="keys-button" onClick={listShortcuts}>
      <kbd>?</kbd> {text().keys}
    </button>
  );
}
