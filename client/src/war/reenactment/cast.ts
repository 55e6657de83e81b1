/** Who stands where in a battle's scene, and who falls: all from the report's numbers. */
import type { Battle, BogatyrId, MarchReport, Troop, Troops } from "../../base/api/types.ts";
import { chance } from "../../base/art/chance.ts";
import type { Folk } from "../../base/art/tales/hosts.ts";
import { headcount, troopsIn } from "../../base/i18n/words.ts";

export type Role = Battle["winner"];

export interface Company {
  readonly player?: number;
  readonly name?: string;
  readonly bot?: boolean;
  readonly bogatyr?: BogatyrId;
  readonly troops: Troops;
  readonly losses: Troops;
}

export interface Figure {
  readonly troop: Troop;
  /** Its place among the host's companies. */
  readonly company: number;
  readonly falls: boolean;
}

export interface Host {
  readonly role: Role;
  readonly folk: Folk;
  /** Absent for defenders of whom the attacker learned nothing. */
  readonly count?: number;
  readonly fallen: number;
  readonly companies: readonly Company[];
  /** From the front rank to the rear. */
  readonly figures: readonly Figure[];
}

export interface Cast {
  readonly attacker: Host;
  readonly defender: Host;
  /** The soldiers that a figure stands for. */
  readonly scale: number;
}

/** In the larger host, unless it has more companies and types than that. */
const FIGURES = 16;
const FRONT_TO_REAR: readonly Troop[] = ["infantry", "cavalry", "archer", "siege"];

export const ownRole = ({ owner, attacker, rallied }: MarchReport): Role =>
  rallied || attacker === owner ? "attacker" : "defender";

function folkOf({ attacker, target }: MarchReport, role: Role, companies: readonly Company[]): Folk {
  if (role === "attacker") return attacker === undefined ? "horde" : "rus";
  if (target.kind === "camp" || target.kind === "lair") return "bandits";
  const isHeld =
    target.kind === "outpost" && (attacker === undefined || companies.some(({ player }) => player));
  return target.kind === "city" || isHeld ? "rus" : "horde";
}

function companiesOf(report: MarchReport, battle: Battle, role: Role): Company[] {
  const listed = report.companies?.filter(({ side }) => side === role) ?? [];
  if (listed.length > 0) return listed.filter(({ troops }) => headcount(troops) > 0);
  const side = battle[role];
  if (!side || headcount(side.troops) === 0) return [];
  const { owner, bogatyr, name, bot } = report;
  const who = role === ownRole(report) ? { player: owner, bogatyr } : { name, bot };
  return [{ ...who, troops: side.troops, losses: side.losses }];
}

/** As many fall as the losses' share, but some do if any soldier did, and some stand if any soldier does. */
function fallenOf(figures: number, count: number, fallen: number): number {
  if (fallen === 0 || fallen === count) return fallen && figures;
  return Math.min(Math.max(Math.round((figures * fallen) / count), 1), figures - 1);
}

function figuresOf(companies: readonly Company[], scale: number, count: number, fallen: number): Figure[] {
  const standing = FRONT_TO_REAR.flatMap((troop) =>
    companies.flatMap(({ troops, losses }, company) => {
      if (!troopsIn(troops).includes(troop)) return [];
      const soldiers = troops[troop] ?? 0;
      const length = Math.max(Math.round(soldiers / scale), 1);
      const share = (losses[troop] ?? 0) / soldiers;
      // The greater its company's share of losses, the sooner a figure falls.
      return Array.from({ length }, (_, i) => ({
        troop,
        company,
        peril: share - (i + chance(i, company)) / length,
      }));
    }),
  );
  const doomed = [...standing]
    .sort((a, b) => b.peril - a.peril)
    .slice(0, fallenOf(standing.length, count, fallen));
  return standing.map((each) => ({ troop: each.troop, company: each.company, falls: doomed.includes(each) }));
}

export function castOf(report: MarchReport, battle: Battle): Cast {
  const largest = Math.max(headcount(battle.attacker.troops), headcount(battle.defender?.troops ?? {}));
  const scale = Math.max(Math.ceil(largest / FIGURES), 1);
  function host(role: Role): Host {
    const side = battle[role];
    const companies = companiesOf(report, battle, role);
    const [count, fallen] = [side && headcount(side.troops), headcount(side?.losses ?? {})];
    const figures = figuresOf(companies, scale, count ?? 0, fallen);
    return { role, folk: folkOf(report, role, companies), count, fallen, companies, figures };
  }
  return { attacker: host("attacker"), defender: host("defender"), scale };
}
