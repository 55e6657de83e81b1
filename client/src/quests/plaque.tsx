import type { Quest } from "../api/types.ts";
import { togglePanel } from "../state/panel.ts";
import { Price } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { useClaim } from "./claim.tsx";
import type { Errand } from "./errand.ts";
import { goTo } from "./route.ts";
import { board } from "./state.ts";
import { text } from "./text.ts";
import { hindranceOf, lessonOf, progressOf, titleOf } from "./wording.ts";

function Advice({ quest, errand }: { quest: Quest; errand: Errand }) {
  if (quest.done) {
    return (
      <small class="quest-reward">
        {text().claimReward} <Price goods={quest.reward} />
      </small>
    );
  }
  const hindrance = hindranceOf(quest, errand);
  return <small class={hindrance ? undefined : "quest-lesson"}>{hindrance ?? lessonOf(quest)}</small>;
}

/** The current quest. Its scroll opens the list; the rest of it leads to the errand, or claims the reward. */
export function QuestPlaque() {
  const [claim, question] = useClaim();
  const current = board.value?.current;
  if (!current) return null;
  const { quest, errand } = current;
  return (
    <div class="quest-plaque card" data-done={quest.done} data-quest={quest.id}>
      <button type="button" class="quest-scroll" onClick={() => togglePanel({ kind: "quests" })}>
        <Icon name="quest" label={text().all} />
      </button>
      <button
        type="button"
        class="quest-words"
        data-guide="quest"
        onClick={() => (quest.done ? claim(quest) : goTo(errand))}
      >
        <b>
          {titleOf(quest)}
          {`\u00a0·\u00a0${progressOf(quest)}`}
        </b>
        <Advice quest={quest} errand={errand} />
      </button>
      {question}
    </div>
  );
}
