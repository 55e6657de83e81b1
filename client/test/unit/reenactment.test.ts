import { expect, test } from "@playwright/test";
import { type Battle, type MarchReport, TROOPS, type Troops } from "../../src/base/api/types.ts";
import { chance } from "../../src/base/art/chance.ts";
import { castOf } from "../../src/war/reenactment/cast.ts";

const total = (troops: Troops): number => TROOPS.reduce((sum, troop) => sum + (troops[troop] ?? 0), 0);
const troopsOf = (count: (troop: (typeof TROOPS)[number], index: number) => number): Troops =>
  Object.fromEntries(TROOPS.map((troop, index) => [troop, count(troop, index)]));

function randomSide(side: Battle["winner"], seed: number) {
  const share = [0, 0.001, chance(seed), 0.999, 1][seed % 5] ?? 0;
  const companies = Array.from({ length: 1 + Math.floor(chance(seed, 1) * 8) }, (_, company) => {
    const troops = troopsOf((_, i) => Math.floor(10 ** (chance(seed, company, i) * 6 - 2)) + Number(i === 0));
    return { side, troops, losses: troopsOf((troop) => Math.floor((troops[troop] ?? 0) * share)) };
  });
  const sum = (part: "troops" | "losses") =>
    troopsOf((troop) => companies.reduce((all, each) => all + (each[part][troop] ?? 0), 0));
  return { companies, troops: sum("troops"), losses: sum("losses") };
}

const reportOf = (more: object) =>
  ({ owner: 1, attacker: 1, target: { kind: "city" }, ...more }) as MarchReport;

test("every company's every type has a figure, and the fallen keep to the losses", () => {
  for (let seed = 0; seed < 60; seed++) {
    const sides = {
      attacker: randomSide("attacker", seed),
      defender: randomSide("defender", seed * 7 + 1003),
    };
    const companies = [...sides.attacker.companies, ...sides.defender.companies];
    const cast = castOf(reportOf({ companies }), sides as unknown as Battle);
    for (const role of ["attacker", "defender"] as const) {
      const { figures } = cast[role];
      const side = sides[role];
      const kinds = side.companies.flatMap(({ troops }, i) =>
        TROOPS.filter((troop) => troops[troop]).map((troop) => i + troop),
      );
      expect(new Set(figures.map(({ company, troop }) => company + troop))).toEqual(new Set(kinds));
      expect(figures.length).toBeLessThanOrEqual(16 + kinds.length);
      const fallen = figures.filter(({ falls }) => falls).length;
      const share = total(side.losses) / total(side.troops);
      expect(Math.abs(fallen - share * figures.length)).toBeLessThan(1);
      if (figures.length > 1) expect([fallen > 0, fallen < figures.length]).toEqual([share > 0, share < 1]);
    }
  }
});

test("defenders of whom nothing was learned have no number and no figures", () => {
  const { attacker, defender } = castOf(reportOf({}), {
    attacker: randomSide("attacker", 4),
  } as unknown as Battle);
  expect(attacker.figures.length).toBeGreaterThan(0);
  expect([defender.count, defender.figures]).toEqual([undefined, []]);
});
