import type { Quest } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { whyQuest } from "../../base/explain/plans.ts";
import { words } from "../../base/i18n/words.ts";
import { wayOut } from "../../base/shortcuts/remedies.ts";
import { pointerIsOn, prefer } from "../../base/state/preferences.ts";
import { BuildingPicture } from "../../base/ui/building-picture.tsx";
import { Button, WayButton } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Meter, Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { useClaim } from "./claim.tsx";
import { goTo } from "./route.ts";
import { board } from "./state.ts";
import { text } from "./text.ts";
import { hindranceOf, lessonOf, progressOf, titleOf } from "./wording.ts";

const ICONS: Record<Quest["goal"], IconName> = {
  build: "build",
  level: "build",
  mine: "metal",
  charter: "bell",
  craft: "anvil",
  feast: "goblet",
  workers: "workers",
  people: "people",
  train: "bogatyr",
  garrison: "shield",
  camps: "camp",
  camp_level: "camp",
  send_gatherers: "cargo",
  gather: "cargo",
  scout: "scout",
  raid: "war",
  circle: "circle",
  bogatyr: "bogatyr",
  bogatyr_level: "might",
  journeys: "crossroads",
  bylinas: "book",
  exchange: "scales",
  offer: "scales",
  repel: "horn",
  rescue: "people",
  rally: "horn",
  outpost_glory: "banner",
  kiev_glory: "crown",
};

function Emblem({ quest: { goal, building, troop, amount } }: { quest: Quest }) {
  if (building) return <BuildingPicture type={building} level={goal === "level" ? amount : 1} />;
  return (
    <span class="picture">
      <img src={troop ? troopsPicture(troop) : iconUrl(ICONS[goal])} alt="" draggable={false} />
    </span>
  );
}

function QuestCard({ quest, claim }: { quest: Quest; claim: (quest: Quest) => Promise<void> }) {
  const current = board.value?.current;
  const task = current?.quest.id === quest.id && !quest.done ? current.task : undefined;
  const hindrance = task && hindranceOf(quest, task);
  const title = titleOf(quest);
  const way = task?.kind === "refused" ? wayOut(task.refusal) : undefined;
  return (
    <li class="quest plate" data-done={quest.done}>
      <div class="quest-head">
        <Emblem quest={quest} />
        <div class="order-about">
          <h3>{title}</h3>
          <div class="quest-progress">
            <Meter part={quest.progress} whole={quest.amount} />
            <b>{progressOf(quest)}</b>
          </div>
        </div>
      </div>
      {!quest.done && <p class="aside">{lessonOf(quest)}</p>}
      {hindrance && <p class="callout">{hindrance}</p>}
      <div class="quest-foot" data-quest={quest.id}>
        <Explained title={text().reward} why={whyQuest(quest)}>
          <Price goods={quest.reward} />
        </Explained>
        {quest.done && (
          <Button tone="go" guide="claim" label={`${text().claim}: ${title}`} onPress={() => claim(quest)}>
            {text().claim}
          </Button>
        )}
        <WayButton way={way} />
        {task && task.kind !== "none" && task.kind !== "refused" && (
          <Button onPress={() => goTo(task)}>{text().go}</Button>
        )}
      </div>
    </li>
  );
}

export function QuestsPanel() {
  const [claim, question] = useClaim();
  const quests = board.value?.quests ?? [];
  const claimed = quests.filter((quest) => quest.claimed);
  const open = quests.filter((quest) => !quest.claimed).sort((a, b) => Number(b.done) - Number(a.done));
  const summary = (
    <label class="tick">
      <input
        type="checkbox"
        checked={pointerIsOn.value}
        onChange={() => prefer("pointer", !pointerIsOn.value)}
      />
      {text().pointer}
    </label>
  );
  return (
    <Sheet title={text().title} icon="quest" height="full" summary={summary}>
      {!board.value && <Loading />}
      {board.value && open.length === 0 && <Empty icon="crown">{text().allDone}</Empty>}
      <ul class="stack">
        {open.map((quest) => (
          <QuestCard key={quest.id} quest={quest} claim={claim} />
        ))}
      </ul>
      {claimed.length > 0 && (
        <>
          <h3 class="heading evident">{`${text().claimed}: ${words().outOf(claimed.length, quests.length)}`}</h3>
          <ul class="quests-claimed evident">
            {claimed.map((quest) => (
              <li key={quest.id}>
                <Icon name="check" />
                {titleOf(quest)}
              </li>
            ))}
          </ul>
        </>
      )}
      {question}
    </Sheet>
  );
}
