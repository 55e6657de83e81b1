import { openOver } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { text } from "./text.ts";

export function AlertsButton() {
  return (
    <Button guide="alerts" onPress={() => openOver({ kind: "alerts" })}>
      <Icon name="horn" />
      {text().choose}
    </Button>
  );
}
