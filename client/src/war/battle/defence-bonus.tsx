import { TROOPS, type Troops } from "../../base/api/types.ts";
import { percent, signedPercent } from "../../base/i18n/format.ts";
import { hoursInWords } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { rules } from "../../base/state/realm.ts";
import type { Why } from "../../base/ui/explained.tsx";
import { Fact } from "../../base/ui/figures.tsx";
import { termsText } from "../words/terms.ts";
import { meanBonus } from "./matchup.ts";

/** What a seasoned soldier of the garrison gains, and after how long. */
export function garrisonTerms(): [share: string, time: string] {
  const { effects, constants } = rules();
  const share = effects.find(({ source }) => source === "garrison")?.value ?? 0;
  return [percent(share), hoursInWords(constants.garrison_hours)];
}

/** `bonus` is in percents. */
export function DefenceBonus({ troops = {}, bonus = {} }: { troops?: Troops; bonus?: Troops }) {
  const mean = meanBonus(troops, bonus);
  if (mean === 0) return null;
  const why: Why = () => ({
    text: termsText().whyBonus(...garrisonTerms()),
    rows: TROOPS.filter((troop) => troops[troop]).map(
      (troop) => [words().troop[troop], signedPercent((bonus[troop] ?? 0) / 100)] as const,
    ),
  });
  return (
    <Fact name={termsText().bonus} why={why}>
      {signedPercent(mean / 100)}
    </Fact>
  );
}
