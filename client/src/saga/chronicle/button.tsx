import { openOver } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { text } from "../season/text.ts";

export function ChronicleButton() {
  return <Button onPress={() => openOver({ kind: "chronicle" })}>{text().chronicle}</Button>;
}
