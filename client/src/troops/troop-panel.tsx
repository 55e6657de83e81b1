import { useState } from "preact/hooks";
import type { Troop } from "../api/types.ts";
import { span } from "../i18n/real-time.ts";
import { words } from "../i18n/words.ts";
import { openPanel } from "../state/panel.ts";
import { rules } from "../state/realm.ts";
import { Choice } from "../ui/choice.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Dismissal, Garrison } from "./postings.tsx";
import { Recruiting } from "./recruiting.tsx";
import { text } from "./text.ts";

const TASKS = { train: Recruiting, garrison: Garrison, dismiss: Dismissal };

function Qualities({ troop }: { troop: Troop }) {
  const rule = rules().troops[troop];
  if (!rule) return null;
  return (
    <p class="aside">
      {text().qualities(rule.strength, rule.carries, span(rule.seconds_per_tile))}{" "}
      {rule.beats && text().beats[rule.beats]} {rule.breaks_walls && text().breaksWalls}
    </p>
  );
}

/** One type of soldier: recruiting, the garrison and dismissal. */
export function TroopPanel({ troop }: { troop: Troop }) {
  const [task, setTask] = useState<keyof typeof TASKS>("train");
  const Task = TASKS[task];
  return (
    <Sheet
      title={words().troop[troop]}
      icon={troop}
      height="full"
      onBack={() => openPanel({ kind: "troops" })}
    >
      <Qualities troop={troop} />
      <Choice guide="task" label={text().task} options={text().tasks} chosen={task} onChoose={setTask} />
      <Task troop={troop} />
    </Sheet>
  );
}
