import type { BuildingDetail } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { Cost } from "../../base/explain/cost.tsx";
import { whyBuildingCost, whyGift, whyLevel } from "../../base/explain/town.ts";
import { list, number } from "../../base/i18n/format.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { Action } from "../../base/ui/button.tsx";
import type { Why } from "../../base/ui/explained.tsx";
import { Change, Fact, Tiles } from "../../base/ui/figures.tsx";
import { text } from "../words/buildings.ts";
import { lackingDeposit, whyNoMine } from "../workers/deposits.ts";
import { cityWide, describeGives } from "./gives.ts";

export function Gain({ name, why, from, to = from }: { name: string; why: Why; from: string; to?: string }) {
  return (
    <Fact name={name} why={why}>
      {to === from ? from : <Change from={from} to={<span class="good">{to}</span>} />}
    </Fact>
  );
}

/** What the building gives now, beside what its next level would. */
export function Comparison({ detail }: { detail: BuildingDetail }) {
  const { level, gives, next } = detail;
  const totals = cityWide(detail);
  const [now, later] = [describeGives(totals[0]), describeGives(totals[1])];
  const allowed = next?.gives.unlocks ?? [];
  const unlocks = allowed.filter((type) => !lackingDeposit(type)).map((type) => words().building[type]);
  const newTroops = next?.gives.trains?.filter((troop) => !gives.trains?.includes(troop)) ?? [];
  return (
    <>
      <Tiles>
        <Gain name={text().level} why={whyLevel} from={number(level)} to={next && number(next.level)} />
        {[...new Map([...now, ...later])].map(([name, { gift }]) => (
          <Gain
            key={name}
            name={name}
            why={whyGift(gift, detail.job)}
            from={now.get(name)?.value ?? "0"}
            to={later.get(name)?.value}
          />
        ))}
      </Tiles>
      {next && unlocks.length > 0 && <p class="aside evident">{text().unlocks(next.level, list(unlocks))}</p>}
      {allowed.filter(lackingDeposit).map((type) => (
        <p key={type} class="aside">
          {whyNoMine(type)}
        </p>
      ))}
      {next && newTroops.length > 0 && (
        <p class="aside evident">
          {text().trains(next.level, list(newTroops.map((troop) => words().troop[troop])))}
        </p>
      )}
    </>
  );
}

export function Upgrade({
  detail: { id, type, next, upgrade_refusal: refusal },
}: {
  detail: BuildingDetail;
}) {
  if (!next) return <p class="callout">{explain({ code: "max_level" })}</p>;
  return (
    <div class="upgrade">
      <Cost
        price={next.price}
        missing={refusal?.missing}
        seconds={next.seconds}
        extend={(why) => whyBuildingCost(type, why)}
      />
      <Action
        tone="go"
        guide="upgrade"
        {...objectionTo(refusal)}
        onPress={() => act("upgrade", { building: id })}
      >
        {text().upgrade}
      </Action>
    </div>
  );
}
