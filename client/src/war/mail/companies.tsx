/** Each army of a side that had several. */
import type { Report } from "../../base/api/types.ts";
import { number } from "../../base/i18n/format.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { headcount } from "../../base/i18n/words.ts";
import type { Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force } from "../../base/ui/figures.tsx";
import { text } from "../words/reports.ts";

type Company = NonNullable<Report["companies"]>[number];

const whyPart =
  ({ losses, power, starving, tired }: Company): Why =>
  () => {
    const { companiesRule, fell, noLosses, factor, starving: yes, fed: no } = text();
    return {
      text: companiesRule,
      rows: [
        [fell, headcount(losses) > 0 ? <Force troops={losses} /> : noLosses],
        [factor.hunger, starving ? yes : no],
        [factor.fatigue, tired ? yes : no],
        [text().power, number(Math.round(power))],
      ],
    };
  };

export function Companies({ report, side }: { report: Report; side: Company["side"] }) {
  const companies =
    report.companies?.filter((each) => each.side === side && headcount(each.troops) > 0) ?? [];
  if (companies.length < 2) return null;
  return (
    <Facts>
      {companies.map((company, index) => (
        <Fact
          key={index}
          name={company.name ? isolated(rulerName(company.name, company.bot)) : text().departed}
          why={whyPart(company)}
        >
          <Force troops={company.troops} />
        </Fact>
      ))}
    </Facts>
  );
}
