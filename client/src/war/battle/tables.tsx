import type { Battle, Side } from "../../base/api/types.ts";
import { number, percent, signedPercent } from "../../base/i18n/format.ts";
import { troopsIn, words } from "../../base/i18n/words.ts";
import { Explained } from "../../base/ui/explained.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { text } from "../words/reports.ts";
import { whyMuster, whyReckoning } from "./explain.ts";

type Role = Battle["winner"];

/** A battle of which the reader was told everything. */
type Whole = Required<Battle>;

export const isWhole = (battle: Battle): battle is Whole => battle.defender !== undefined;

const MULTIPLIERS = ["counters", "bonus", "hunger", "fatigue", "wall"] as const;

export const opponent = (role: Role): Role => (role === "attacker" ? "defender" : "attacker");

export function Muster({ title, side: { troops, losses, survivors } }: { title: string; side: Side }) {
  const types = troopsIn(troops);
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th scope="col">
            <Explained title={title} why={whyMuster}>
              {title}
            </Explained>
          </th>
          {[text().came, text().fell, text().lived].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {types.map((troop) => (
          <tr key={troop}>
            <th scope="row">
              <Icon name={troop} /> {words().troop[troop]}
            </th>
            <td>{number(troops[troop] ?? 0)}</td>
            <td class={losses[troop] ? "bad" : undefined}>{number(losses[troop] ?? 0)}</td>
            <td>{number(survivors[troop] ?? 0)}</td>
          </tr>
        ))}
        {types.length === 0 && (
          <tr>
            <td colSpan={4}>{text().nobody}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** What a multiplier adds or takes away. */
function Shift({ share }: { share: number }) {
  if (share === 0) return <td class="neutral">—</td>;
  return <td class={share > 0 ? "good" : "bad"}>{signedPercent(share)}</td>;
}

interface ReckoningProps {
  readonly battle: Whole;
  /** The attacker's power. A whole battle always comes with it. */
  readonly afterLuck: number | undefined;
  readonly reader?: Role;
}

/** Every factor that bore on either power, the reader's side first. An onlooker has no side. */
export function Reckoning({ battle, afterLuck = 0, reader }: ReckoningProps) {
  const first = reader ?? "attacker";
  const roles = [first, opponent(first)];
  const chance = percent(first === "attacker" ? battle.win_chance : 1 - battle.win_chance);
  const luckOf = (role: Role) => (role === "attacker" ? battle.luck : 0);
  const mattered = (factor: (typeof MULTIPLIERS)[number]) =>
    roles.some((role) => battle[role].factors[factor] !== 1);
  const { wall, wall_cancelled } = battle.defender;
  return (
    <>
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">
              <Explained title={text().why} why={whyReckoning}>
                {text().why}
              </Explained>
            </th>
            <th scope="col">{reader ? text().ours : text().side.attacker}</th>
            <th scope="col">{reader ? text().theirs : text().side.defender}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{text().factor.strength}</th>
            {roles.map((role) => (
              <td key={role}>{number(battle[role].factors.strength)}</td>
            ))}
          </tr>
          {MULTIPLIERS.filter(mattered).map((factor) => (
            <tr key={factor}>
              <th scope="row">{text().factor[factor]}</th>
              {roles.map((role) => (
                <Shift key={role} share={battle[role].factors[factor] - 1} />
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row">{text().luck}</th>
            {roles.map((role) => (
              <Shift key={role} share={luckOf(role)} />
            ))}
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{text().power}</th>
            {roles.map((role) => (
              <td key={role}>{number(role === "attacker" ? afterLuck : battle.defender.power)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p class="aside">
        {wall_cancelled > 0 && `${text().siege(wall_cancelled, wall)} `}
        {text().rule} {reader ? text().yourChance(chance) : text().attackChance(chance)}
      </p>
    </>
  );
}
