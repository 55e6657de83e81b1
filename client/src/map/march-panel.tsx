/** Chooses soldiers for an attack or for gathering, with the server's forecast beside the sliders. */
import { useState } from "preact/hooks";
import { type MapObject, TROOPS, type Troop, type Troops } from "../api/types.ts";
import { clamp } from "../canvas/geometry";
import { number } from "../i18n/format.ts";
import { explain } from "../i18n/refusals.ts";
import { headcount, words } from "../i18n/words.ts";
import { act } from "../state/act.ts";
import { closePanel, isOpen, openPanel, panel } from "../state/panel.ts";
import { city, rules } from "../state/realm.ts";
import { Action, Button } from "../ui/button.tsx";
import { Facts } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Slider } from "../ui/slider.tsx";
import { Prospects, Verdict, Warnings } from "./forecast.tsx";
import { latest, openTarget } from "./state.ts";
import { Holdings, obstacleAt } from "./target-panel.tsx";
import { marchText } from "./text.ts";
import { useAnswer } from "./use-answer.ts";
import { coordinates, iconOf, titleOf } from "./wording.ts";

const freeOf = (troop: Troop): number => city().army[troop].free;

interface RowProps {
  readonly troop: Troop;
  readonly count: number;
  readonly fights: boolean;
  readonly onInput: (count: number) => void;
}

function TroopRow({ troop, count, fights, onInput }: RowProps) {
  const text = marchText();
  const name = words().troop[troop];
  const free = freeOf(troop);
  const { beats, breaks_walls } = rules().troops[troop] ?? {};
  return (
    <div class="levy">
      <Icon name={troop} />
      <p>
        <b>{name}</b>{" "}
        {fights && <small>{beats ? text.beats[beats] : breaks_walls && text.breaksWalls}</small>}
      </p>
      <input
        class="count-field"
        inputMode="numeric"
        aria-label={text.howMany(name)}
        value={count}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: input }) => {
          const typed = clamp(Number(input.value.replace(/\D/g, "")), 0, free);
          input.value = String(typed);
          onInput(typed);
        }}
      />
      <small>{text.outOf(number(free))}</small>
      <Slider label={name} value={count} max={free} limit={free} onInput={onInput} />
    </div>
  );
}

export function MarchPanel({ landmark: opened }: { landmark: MapObject }) {
  const landmark = latest(opened);
  const { x, y, wall } = landmark;
  const fights = landmark.kind !== "node";
  const mission = fights ? "attack" : "gather";
  const text = marchText();
  const [chosen, setChosen] = useState<Troops>({});

  // Everyone goes unless told otherwise, but for engines with no wall to break: they only slow the rest.
  const usual = (troop: Troop): number => (rules().troops[troop]?.breaks_walls && !wall ? 0 : freeOf(troop));
  const types = TROOPS.filter((troop) => freeOf(troop) > 0);
  const troops: Troops = Object.fromEntries(
    types.map((troop) => [troop, Math.min(chosen[troop] ?? usual(troop), freeOf(troop))]),
  );
  const isEmpty = headcount(troops) === 0;
  const query = isEmpty ? null : ({ x, y, mission, ...troops } as const);
  const { reply: forecast, refusal, current } = useAnswer("forecast", query, JSON.stringify(landmark));
  const cause = isEmpty ? ({ code: "no_troops" } as const) : (refusal ?? forecast?.refusal);
  const reason = types.length === 0 ? text.noSoldiers : cause && (obstacleAt(landmark) ?? explain(cause));

  async function send() {
    const self = panel.value;
    if (!(await act("march", { mission, x, y, troops }))) return;
    if (self && isOpen(self)) closePanel();
    notify(text.sent);
  }

  const footer = (
    <>
      {fights && <Warnings forecast={forecast} />}
      <Action tone={fights ? "danger" : "go"} reason={reason} onPress={send}>
        {text.send}
      </Action>
    </>
  );
  return (
    <Sheet
      title={text[mission]}
      icon={iconOf(landmark)}
      height="full"
      onBack={() => openTarget(landmark)}
      summary={fights && <Verdict forecast={forecast} />}
      footer={footer}
    >
      <div class="march-target">
        <h3>
          {titleOf(landmark)} <span class="aside">({coordinates(landmark)})</span>
        </h3>
        <Facts>
          <Holdings landmark={landmark} />
        </Facts>
      </div>
      <div>
        {types.map((troop) => (
          <TroopRow
            key={troop}
            troop={troop}
            count={troops[troop] ?? 0}
            fights={fights}
            onInput={(count) => setChosen((before) => ({ ...before, [troop]: count }))}
          />
        ))}
      </div>
      {types.length === 0 && <Button onPress={() => openPanel({ kind: "troops" })}>{text.toTroops}</Button>}
      <div aria-busy={!current}>
        <Prospects forecast={forecast} fights={fights} />
      </div>
    </Sheet>
  );
}
