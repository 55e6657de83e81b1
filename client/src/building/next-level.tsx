import type { BuildingDetail } from "../api/types.ts";
import { list, number } from "../i18n/format.ts";
import { span } from "../i18n/real-time.ts";
import { explain } from "../i18n/refusals.ts";
import { words } from "../i18n/words.ts";
import { act } from "../state/act.ts";
import { Action } from "../ui/button.tsx";
import { Fact, Facts, Price } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { describeGives } from "./gives.ts";
import { text } from "./text.ts";

function Change({ name, from, to = from }: { name: string; from: string; to?: string }) {
  return (
    <Fact name={name}>
      {from}
      {to !== from && (
        <span class="change good">
          <Icon name="arrow" label={text().becomes} />
          {to}
        </span>
      )}
    </Fact>
  );
}

/** What the building gives now, beside what its next level would. */
export function Comparison({ detail: { level, gives, next } }: { detail: BuildingDetail }) {
  const later = describeGives(next?.gives ?? {});
  const unlocks = next?.gives.unlocks?.map((type) => words().building[type]) ?? [];
  return (
    <>
      <Facts>
        <Change name={text().level} from={number(level)} to={next && number(next.level)} />
        {[...describeGives(gives)].map(([name, value]) => (
          <Change key={name} name={name} from={value} to={later.get(name)} />
        ))}
      </Facts>
      {next && unlocks.length > 0 && <p class="aside">{text().unlocks(next.level, list(unlocks))}</p>}
    </>
  );
}

export function Upgrade({ detail: { id, next, upgrade_refusal: refusal } }: { detail: BuildingDetail }) {
  if (!next) return <p class="callout">{explain({ code: "max_level" })}</p>;
  return (
    <div class="upgrade plate">
      <p class="line">
        <Price goods={next.price} missing={refusal?.missing} />
        <span class="amount">
          <Icon name="hourglass" label={text().takes} />
          {span(next.seconds)}
        </span>
      </p>
      <Action tone="go" reason={refusal && explain(refusal)} onPress={() => act("upgrade", { building: id })}>
        {text().upgrade}
      </Action>
    </div>
  );
}
