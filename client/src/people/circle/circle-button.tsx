import { useEffect, useState } from "preact/hooks";
import { fetchView } from "../../base/api/views.ts";
import { isOpen, togglePanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { requester } from "../../base/state/request.ts";
import { onConnect, onEvent } from "../../base/state/sync.ts";
import { Badge } from "../../base/ui/badge.tsx";
import { RailButton } from "../../base/ui/rail-button.tsx";
import { text } from "./text.ts";

/** How many wait for the player's answer. */
function useApplicants(): number {
  const [count, setCount] = useState(0);
  const { circle } = city();
  useEffect(() => {
    if (circle === undefined) return;
    const watching = new AbortController();
    const load = requester(
      async () => setCount((await fetchView("circle")).applicants?.length ?? 0),
      watching.signal,
    );
    const stops = [onConnect(load), onEvent((name) => name === "circle_changed" && load())];
    load();
    return () => {
      watching.abort();
      for (const stop of stops) stop();
    };
  }, [circle]);
  return circle === undefined ? 0 : count;
}

export function CircleButton() {
  const applicants = useApplicants();
  return (
    <RailButton
      title={text().title}
      icon="circle"
      guide="circle"
      open={isOpen({ kind: "circle" })}
      onPress={() => togglePanel({ kind: "circle" })}
    >
      <Badge count={applicants} label={text().waiting} />
    </RailButton>
  );
}
