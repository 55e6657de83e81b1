/** The missions that another ruler's city can be the target of. */
import { useId } from "preact/hooks";
import type { MapObject, Mission } from "../api/types.ts";
import { openPanel } from "../state/panel.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { isMate, useObstacle } from "./missions.ts";
import { mapText } from "./text.ts";
import { warText } from "./war-text.ts";

interface Order {
  readonly mission: Mission;
  readonly name: string;
  readonly tone?: ButtonProps["tone"];
  readonly reason: string | undefined;
}

/** Side by side; a reason that both have is written once. */
function Pair({ landmark, orders }: { landmark: MapObject; orders: readonly Order[] }) {
  const id = useId();
  const reasons = [...new Set(orders.flatMap(({ reason }) => reason ?? []))];
  return (
    <div class="action">
      <div class="buttons">
        {orders.map(({ mission, name, tone, reason }) => (
          <Button
            key={mission}
            tone={tone}
            disabled={reason !== undefined}
            describedBy={reason && `${id}-${reasons.indexOf(reason)}`}
            guide={mission}
            onPress={() => openPanel({ kind: "march", landmark, mission })}
          >
            {name}
          </Button>
        ))}
      </div>
      {reasons.map((reason, index) => (
        <p key={reason} class="reason" id={`${id}-${index}`}>
          {reason}
        </p>
      ))}
    </div>
  );
}

export function CityOrders({ landmark }: { landmark: MapObject }) {
  const { order } = warText();
  const againstAid = useObstacle(landmark, "reinforce");
  const war: Order[] = [
    { mission: "scout", name: order.scout, reason: useObstacle(landmark, "scout") },
    { mission: "attack", name: mapText().attack, tone: "danger", reason: useObstacle(landmark, "attack") },
  ];
  const aid: Order[] = [
    { mission: "transport", name: order.transport, reason: againstAid },
    { mission: "reinforce", name: order.reinforce, tone: "go", reason: againstAid },
  ];
  const mate = isMate(landmark);
  return (
    <>
      <Pair landmark={landmark} orders={mate ? aid : war} />
      {(mate || !landmark.bot) && <Pair landmark={landmark} orders={mate ? war : aid} />}
    </>
  );
}
