import { openPanel, panel } from "../state/panel.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Matchup } from "./matchup.ts";
import { text } from "./text.ts";

/** The simulator leads back to the panel that is open now. */
export function SimulatorButton({ matchup }: { matchup: Matchup }) {
  return (
    <Button onPress={() => openPanel({ kind: "simulator", matchup, back: panel.value })}>
      <Icon name="scales" />
      {text().title}
    </Button>
  );
}
