import { useState } from "preact/hooks";
import type { Troop } from "../../base/api/types.ts";
import { number } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { text as waysText } from "../../base/shortcuts/text.ts";
import { openPanel } from "../../base/state/panel.ts";
import { rules } from "../../base/state/realm.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Fact } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whyCarries, whyPace, whyStrength } from "../battle/explain.ts";
import { text } from "../words/troops.ts";
import { Dismissal, Garrison } from "./postings.tsx";
import { Recruiting } from "./recruiting.tsx";

const TASKS = { train: Recruiting, garrison: Garrison, dismiss: Dismissal };

function Qualities({ troop }: { troop: Troop }) {
  const rule = rules().troops[troop];
  if (!rule) return null;
  return (
    <dl class="tiles">
      <Fact name={text().qualities.strength} why={whyStrength}>
        <Icon name="war" />
        {number(rule.strength)}
      </Fact>
      <Fact name={text().qualities.carries} why={whyCarries}>
        <Icon name="cargo" />
        {number(rule.carries)}
      </Fact>
      <Fact name={text().qualities.pace} why={whyPace}>
        <Icon name="hourglass" />
        {span(rule.seconds_per_tile)}
      </Fact>
    </dl>
  );
}

/** One type of soldier: recruiting, the garrison and dismissal. */
export function TroopPanel({ troop }: { troop: Troop }) {
  const [task, setTask] = useState<keyof typeof TASKS>("train");
  const Task = TASKS[task];
  const { beats, breaks_walls } = rules().troops[troop] ?? {};
  const summary = (
    <div class="stack">
      <p class="epigraph">
        {beats && text().beats[beats]} {breaks_walls && text().breaksWalls}
      </p>
      <Qualities troop={troop} />
    </div>
  );
  return (
    <Sheet
      title={words().troop[troop]}
      icon={troop}
      height="full"
      picture={<Vista centre={troopsPicture(troop, troop, troop)} />}
      summary={summary}
      onBack={() => openPanel({ kind: "troops" })}
    >
      <Choice guide="task" label={text().task} options={text().tasks} chosen={task} onChoose={setTask} />
      <Task
        troop={troop}
        recruit={{ label: text().recruitMore, go: () => setTask("train") }}
        garrison={{ label: waysText().garrison, go: () => setTask("garrison") }}
      />
    </Sheet>
  );
}
