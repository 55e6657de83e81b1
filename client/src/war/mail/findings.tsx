import type { Intel } from "../../base/api/types.ts";
import { headcount, resourcesIn, words } from "../../base/i18n/words.ts";
import { Fact, Force, Price } from "../../base/ui/figures.tsx";
import { DefenceBonus } from "../battle/defence-bonus.tsx";
import { whyCargo, whyExposed, whyForce, whyWall } from "../battle/explain.ts";
import { mapText } from "../words/map.ts";
import { text } from "../words/reports.ts";

/** What was learned of a city. */
export function Findings({
  intel: { troops, wall, starving, stocks, exposed = {}, bonus },
}: {
  intel: Intel;
}) {
  const { defenders, nobody, noWall, ofLevel } = mapText();
  return (
    <dl class="facts findings">
      <Fact name={defenders} why={whyForce(troops)}>
        {headcount(troops) > 0 ? <Force troops={troops} /> : nobody}
      </Fact>
      <Fact name={words().building.wall} why={whyWall}>
        {wall ? ofLevel(wall) : noWall}
      </Fact>
      <DefenceBonus troops={troops} bonus={bonus} />
      <Fact name={text().factor.hunger}>{starving ? text().starving : text().fed}</Fact>
      {stocks && (
        <>
          <Fact name={text().stocks} why={whyCargo(stocks)}>
            {resourcesIn(stocks).length > 0 ? <Price goods={stocks} /> : text().nothing}
          </Fact>
          <Fact name={text().exposed} why={whyExposed(exposed)}>
            {resourcesIn(exposed).length > 0 ? <Price goods={exposed} /> : text().nothing}
          </Fact>
        </>
      )}
    </dl>
  );
}
