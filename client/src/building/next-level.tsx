import type { BuildingDetail } from "../api/types.ts";
import { list, number } from "../i18n/format.ts";
import { explain } from "../i18n/refusals.ts";
import { words } from "../i18n/words.ts";
import { act } from "../state/act.ts";
import { Action } from "../ui/button.tsx";
import { Change, Cost, Fact, Facts } from "../ui/figures.tsx";
import { lackingDeposit, whyNoMine } from "./deposits.ts";
import { describeGives, withOthers } from "./gives.ts";
import { text } from "./text.ts";

function Gain({ name, from, to = from }: { name: string; from: string; to?: string }) {
  return (
    <Fact name={name}>{to === from ? from : <Change from={from} to={<span class="good">{to}</span>} />}</Fact>
  );
}

/** What the building gives now, beside what its next level would. */
export function Comparison({ detail }: { detail: BuildingDetail }) {
  const { level, gives, next } = detail;
  const now = describeGives(withOthers(gives, detail));
  const later = describeGives(withOthers(next?.gives ?? {}, detail));
  const allowed = next?.gives.unlocks ?? [];
  const unlocks = allowed.filter((type) => !lackingDeposit(type)).map((type) => words().building[type]);
  const newTroops = next?.gives.trains?.filter((troop) => !gives.trains?.includes(troop)) ?? [];
  return (
    <>
      <Facts>
        <Gain name={text().level} from={number(level)} to={next && number(next.level)} />
        {[...new Set([...now.keys(), ...later.keys()])].map((name) => (
          <Gain key={name} name={name} from={now.get(name) ?? "0"} to={later.get(name)} />
        ))}
      </Facts>
      {next && unlocks.length > 0 && <p class="aside">{text().unlocks(next.level, list(unlocks))}</p>}
      {allowed.filter(lackingDeposit).map((type) => (
        <p key={type} class="aside">
          {whyNoMine(type)}
        </p>
      ))}
      {next && newTroops.length > 0 && (
        <p class="aside">{text().trains(next.level, list(newTroops.map((troop) => words().troop[troop])))}</p>
      )}
    </>
  );
}

export function Upgrade({ detail: { id, next, upgrade_refusal: refusal } }: { detail: BuildingDetail }) {
  if (!next) return <p class="callout">{explain({ code: "max_level" })}</p>;
  return (
    <div class="upgrade plate">
      <Cost price={next.price} missing={refusal?.missing} seconds={next.seconds} />
      <Action
        tone="go"
        guide="upgrade"
        reason={refusal && explain(refusal)}
        onPress={() => act("upgrade", { building: id })}
      >
        {text().upgrade}
      </Action>
    </div>
  );
}
