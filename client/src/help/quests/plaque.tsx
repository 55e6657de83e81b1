import type { Quest } from "../../base/api/types.ts";
import { togglePanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { useClaim } from "./claim.tsx";
import { goTo } from "./route.ts";
import { board } from "./state.ts";
import type { Task } from "./task.ts";
import { text } from "./text.ts";
import { hindranceOf, lessonOf, progressOf, titleOf } from "./wording.ts";

function Advice({ quest, task }: { quest: Quest; task: Task }) {
  if (quest.done) {
    return (
      <small class="quest-reward">
        {text().claimReward} <Price goods={quest.reward} />
      </small>
    );
  }
  const hindrance = hindranceOf(quest, task);
  return <small class={hindrance ? undefined : "quest-lesson"}>{hindrance ?? lessonOf(quest)}</small>;
}

/** The current quest. Its scroll opens the list; the rest of it leads to the task, or claims the reward. */
export function QuestPlaque() {
  const [claim, question] = useClaim();
  const current = board.value?.current;
  if (!current || city().vacation?.begun) return null;
  const { quest, task } = current;
  return (
    <div class="quest-plaque card" data-done={quest.done} data-quest={quest.id}>
      <button type="button" class="quest-scroll" onClick={() => togglePanel({ kind: "quests" })}>
        <Icon name="quest" label={text().all} />
      </button>
      <button
        type="button"
        class="quest-words"
        data-guide="quest"
        onClick={() => (quest.done ? claim(quest) : goTo(task))}
      >
        <b>
          {titleOf(quest)}
          {`\u00a0·\u00a0${progressOf(quest)}`}
        </b>
        <Advice quest={quest} task={task} />
      </button>
      {question}
    </div>
  );
}
