/** The missions that another ruler's city can be the target of. */

import { useId } from "preact/hooks";
import type { MapObject, Mission } from "../../base/api/types.ts";
import { openPanel } from "../../base/state/panel.ts";
import { Button, Reason } from "../../base/ui/button.tsx";
import { MISSIONS, missionLook } from "./mission-looks.ts";
import type { Obstacle } from "./missions.ts";
import { isMate, useObstacle } from "./missions.ts";

interface Order {
  readonly mission: Mission;
  readonly obstacle?: Obstacle;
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
        {orders.map(({ mission, obstacle }) => (
          <Button
            key={mission}
            tone={missionLook(mission).tone}
            disabled={obstacle !== undefined || !landmark.missions.includes(mission)}
            describedBy={obstacle && `${id}-${reasons.indexOf(obstacle.reason)}`}
            guide={mission}
            onPress={() => openPanel({ kind: "march", landmark, mission })}
          >
            {missionLook(mission).words().order}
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
    { mission: "scout", obstacle: useObstacle(landmark, "scout") },
    { mission: "attack", obstacle: useObstacle(landmark, "attack") },
  ];
  return <Pair landmark={landmark} orders={orders} />;
}

function Aid({ landmark }: { landmark: MapObject }) {
  const obstacle = useObstacle(landmark, "reinforce");
  const orders: Order[] = [
    { mission: "transport", obstacle },
    { mission: "reinforce", obstacle },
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

/** A button for each mission that the server allows there. */
export function Orders({ landmark }: { landmark: MapObject }) {
  const orders = landmark.missions.map((mission) => ({ mission }));
  return orders.length > 0 ? <Pair landmark={landmark} orders={orders} /> : null;
}

/** Those that other features bring to a city, a camp or a node. */
export function OtherOrders({ landmark }: { landmark: MapObject }) {
  const missions = landmark.missions.filter((mission) => !(mission in MISSIONS));
  return <Orders landmark={{ ...landmark, missions }} />;
}
