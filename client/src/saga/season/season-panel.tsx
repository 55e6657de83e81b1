import { Slot } from "../../base/features/registry.tsx";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { openOver } from "../../base/state/panel.ts";
import { city, now } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import type { Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Meter } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { ACTS, ICONS, type Season, spanOf, turnOf } from "./acts.ts";
import { SCENES } from "./pictures.ts";
import { text } from "./text.ts";
import { WayOn } from "./way-on.tsx";

const whyTime: Why = () => ({ text: text().whyTime });

function Calendar({ season }: { season: Season }) {
  const act = ACTS.find((each) => each === season.act);
  return (
    <>
      <ol class="acts">
        {ACTS.map((each) => {
          const { from, to } = spanOf(season, each);
          return (
            <li key={each} class={each} aria-current={each === act ? "step" : undefined}>
              <span>
                <Icon name={ICONS[each]} /> {text().short[each]}
              </span>
              <Meter part={now() - from} whole={to - from} />
            </li>
          );
        })}
      </ol>
      {act && (
        <Facts>
          <Fact name={text().until[act]} why={whyTime}>
            {timeUntil(spanOf(season, act).to)}
          </Fact>
          {act !== "siege" && (
            <Fact name={text().untilEnd} why={whyTime}>
              {timeUntil(spanOf(season, "siege").to)}
            </Fact>
          )}
        </Facts>
      )}
    </>
  );
}

export function SeasonPanel() {
  const { season } = city();
  if (!season) return null;
  const turn = turnOf(season);
  const isOver = season.act === "over";
  // A newcomer must hear of the Horde before being offered to pay it.
  const isPeace = season.act === "peace";
  const tale = <p>{text().tale[turn]}</p>;
  return (
    <Sheet
      title={text().name[turn]}
      icon={ICONS[turn]}
      height="full"
      picture={<Vista {...SCENES[turn]()} />}
      footer={
        <Button tone={isOver ? "go" : "plain"} onPress={() => openOver({ kind: "chronicle" })}>
          {isOver ? text().lastPage : text().chronicle}
        </Button>
      }
    >
      {isPeace && tale}
      <Slot name="season" />
      <h3 class="heading evident">{text().season(season.number)}</h3>
      <Calendar season={season} />
      {!isPeace && tale}
      {isOver && <WayOn />}
    </Sheet>
  );
}
