/** The missions that another ruler's city can be the target of. */

import { useId } from "preact/hooks";
import type { MapObject, Mission } from "../../base/api/types.ts";
import { openPanel } from "../../base/state/panel.ts";
import { Button, type ButtonProps, Reason } from "../../base/ui/button.tsx";
import { mapText } from "../words/map.ts";
import { warText } from "../words/war.ts";
import type { Obstacle } from "./missions.ts";
import { isMate, useObstacle } from "./missions.ts";

interface Order {
  readonly mission: Mission;
  readonly name: string;
  readonly tone?: ButtonProps["tone"];
  readonly obstacle: Obstacle | undefined;
}

/** Side by side; a reason that both have is written once. */
function Pair({ landmark, orders }: { landmark: MapObject; orders: readonly Order[] }) {
  const id = useId();
  const ways = new Map(
    orders.flatMap(({ obstacle }) => (obstacle ? [[obstacle.reason, obstacle.way] as const] : [])),
  );
  const reasons = [...ways.keys()];
  return (
    <div class="action">
      <div class="buttons">
        {orders.map(({ mission, name, tone, obstacle }) => (
          <Button
            key={mission}
            tone={tone}
            disabled={obstacle !== undefined}
            describedBy={obstacle && `${id}-${reasons.indexOf(obstacle.reason)}`}
            guide={mission}
            onPress={() => openPanel({ kind: "march", landmark, mission })}
          >
            {name}
          </Button>
        ))}
      </div>
      {[...ways].map(([reason, way], index) => (
        <Reason key={reason} id={`${id}-${index}`} way={way}>
          {reason}
        </Reason>
      ))}
    </div>
  );
}

function War({ landmark }: { landmark: MapObject }) {
  const orders: Order[] = [
    { mission: "scout", name: warText().order.scout, obstacle: useObstacle(landmark, "scout") },
    { mission: "attack", name: mapText().attack, tone: "danger", obstacle: useObstacle(landmark, "attack") },
  ];
  return <Pair landmark={landmark} orders={orders} />;
}

function Aid({ landmark }: { landmark: MapObject }) {
  const obstacle = useObstacle(landmark, "reinforce");
  const orders: Order[] = [
    { mission: "transport", name: warText().order.transport, obstacle },
    { mission: "reinforce", name: warText().order.reinforce, tone: "go", obstacle },
  ];
  return <Pair landmark={landmark} orders={orders} />;
}

/** Aid for a mate, war for a stranger. */
export function CityOrders({ landmark }: { landmark: MapObject }) {
  return isMate(landmark) ? <Aid landmark={landmark} /> : <War landmark={landmark} />;
}

/** The other pair, grey, so that the player learns what it would take. */
export function BarredOrders({ landmark }: { landmark: MapObject }) {
  if (isMate(landmark)) return <War landmark={landmark} />;
  return landmark.bot ? null : <Aid landmark={landmark} />;
}
