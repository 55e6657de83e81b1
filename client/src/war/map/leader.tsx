/** Which bogatyr leads a march, and what that adds. */
import {
  type Bogatyr,
  type BogatyrId,
  type Forecast,
  type Mission,
  TROOPS,
  type Troops,
} from "../../base/api/types.ts";
import { heroWords } from "../../base/i18n/bogatyrs.ts";
import { signedPercent } from "../../base/i18n/format.ts";
import { headcount, words } from "../../base/i18n/words.ts";
import { city } from "../../base/state/realm.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { faces } from "../../base/ui/portrait.tsx";

export type Leader = BogatyrId | "nobody";

const atHome = (): Bogatyr[] => city().bogatyrs.filter(({ place }) => place === "home");

/** Unless the player says otherwise, the mightiest leads an attack, and nobody a longer errand. */
export function leaderFor(mission: Mission, chosen: Leader | undefined): { bogatyr?: BogatyrId } {
  const [mightiest] = atHome().sort((a, b) => b.might - a.might);
  const wanted = chosen ?? (mission === "attack" ? mightiest?.id : undefined);
  const leader = atHome().find(({ id }) => id === wanted);
  return leader ? { bogatyr: leader.id } : {};
}

/** For the simulator, which has one bonus for a side. */
export function meanBonus(troops: Troops, bonus: Forecast["bonus"] = {}): number {
  const sum = TROOPS.reduce((total, troop) => total + (troops[troop] ?? 0) * (bonus[troop] ?? 0), 0);
  return Math.round(sum / Math.max(headcount(troops), 1));
}

interface Props {
  readonly leader: BogatyrId | undefined;
  readonly onChoose: (leader: Leader) => void;
}

export function LeaderChoice({ leader, onChoose }: Props) {
  const ids = atHome().map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <>
      <h3 class="heading">{heroWords().leader}</h3>
      <Choice<string>
        label={heroWords().leader}
        options={{ ...faces(ids), nobody: heroWords().nobody }}
        chosen={leader ?? "nobody"}
        onChoose={(key) => onChoose(key as Leader)}
      />
    </>
  );
}

export function Bonus({ bonus }: Pick<Forecast, "bonus">) {
  if (!bonus) return null;
  return (
    <Facts>
      <Fact name={heroWords().bonus} why={() => ({ text: heroWords().whyBonus })}>
        <span class="price">
          {TROOPS.filter((troop) => bonus[troop]).map((troop) => (
            <span key={troop} class="amount">
              <Icon name={troop} label={words().troop[troop]} />
              {signedPercent((bonus[troop] ?? 0) / 100)}
            </span>
          ))}
        </span>
      </Fact>
    </Facts>
  );
}
