import { Choice } from "../../base/ui/choice.tsx";
import { text } from "./text.ts";

export function Admission({ open, onChoose }: { open: boolean; onChoose: (open: boolean) => void }) {
  const chosen = open ? "open" : "approval";
  return (
    <>
      <Choice
        label={text().admission}
        options={text().admits}
        chosen={chosen}
        onChoose={(key) => onChoose(key === "open")}
      />
      <p class="aside">{text().admitsHint[chosen]}</p>
    </>
  );
}
