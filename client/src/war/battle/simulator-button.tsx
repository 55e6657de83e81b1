import { openPanel, panel } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { text } from "../words/simulator.ts";
import type { Matchup } from "./matchup.ts";

/** The simulator leads back to the panel that is open now. */
export function SimulatorButton({ matchup }: { matchup: Matchup }) {
  return (
    <Button onPress={() => openPanel({ kind: "simulator", matchup, back: panel.value })}>
      <Icon name="scales" />
      {text().title}
    </Button>
  );
}
