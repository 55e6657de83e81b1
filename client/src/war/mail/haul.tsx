import type { Goods, Report, Target } from "../../base/api/types.ts";
import { resourcesIn } from "../../base/i18n/words.ts";
import { Explained } from "../../base/ui/explained.tsx";
import { Force, Price } from "../../base/ui/figures.tsx";
import { whyCargo, whyForce } from "../battle/explain.ts";
import { text } from "../words/reports.ts";

export type Home = NonNullable<Report["home"]>;

/** Goods under a caption; nothing if there are none. */
export function Haul({ name, goods = {}, bad }: { name: string; goods?: Goods; bad?: boolean }) {
  if (resourcesIn(goods).length === 0) return null;
  return (
    <p class={bad ? "line callout bad" : "line haul"}>
      {name}{" "}
      <Explained title={name} why={whyCargo(goods)}>
        <Price goods={goods} />
      </Explained>
    </p>
  );
}

/** Who came home, what reached the stores, and what the caps cut off. */
export function Unloading({ home: { troops, stored, lost }, target }: { home: Home; target: Target }) {
  // Scouts, carriers and guests go to a city for no loot.
  const isVain = target.kind !== "city" && resourcesIn({ ...stored, ...lost }).length === 0;
  return (
    <>
      <p class="line">
        {text().returned}{" "}
        <Explained title={text().returned} why={whyForce(troops)}>
          <Force troops={troops} />
        </Explained>
      </p>
      <Haul name={text().stored} goods={stored} />
      <Haul name={text().lost} goods={lost} bad />
      {isVain && <p class="aside">{text().emptyHanded}</p>}
    </>
  );
}
