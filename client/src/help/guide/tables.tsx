import { JOBS, TROOPS } from "../../base/api/types.ts";
import { whyYields } from "../../base/explain/plans.ts";
import { number } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { rules, speed } from "../../base/state/realm.ts";
import { Fact } from "../../base/ui/figures.tsx";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { Ledger } from "../../base/ui/ledger.tsx";
import { whyCarries, whyPace, whyStrength } from "../../war/battle/explain.ts";
import { text } from "./text.ts";

export function Yields() {
  return (
    <Ledger title={text().output} why={whyYields} columns={[text().perHour]}>
      {JOBS.map((job) => {
        const rule = rules().jobs[job];
        return (
          rule && (
            <tr key={job}>
              <th scope="row">{words().job[job]}</th>
              <td>
                <span class="amount">
                  {number(rule.yield * speed.value)}
                  <Icon name={rule.makes} label={words().resource[rule.makes]} />
                </span>
              </td>
            </tr>
          )
        );
      })}
    </Ledger>
  );
}

export function Roster() {
  return (
    <ul class="stack">
      {TROOPS.map((troop) => {
        const rule = rules().troops[troop];
        return (
          rule && (
            <li key={troop} class="guide-troop plate">
              <Medallion icon={troop} />
              <span class="entry-about">
                <b>{words().troop[troop]}</b>
                <small>{text().needs(rule.barracks_level)}</small>
              </span>
              <dl class="tiles">
                <Fact name={text().strength} why={whyStrength}>
                  {number(rule.strength)}
                </Fact>
                <Fact name={text().carries} why={whyCarries}>
                  {number(rule.carries)}
                </Fact>
                <Fact name={text().tile} why={whyPace}>
                  {span(rule.seconds_per_tile)}
                </Fact>
                {(rule.beats || rule.breaks_walls) && (
                  <Fact name={text().beats}>
                    {rule.beats && <Icon name={rule.beats} label={words().troop[rule.beats]} />}
                    {rule.breaks_walls && <Icon name="wall" label={words().building.wall} />}
                  </Fact>
                )}
              </dl>
            </li>
          )
        );
      })}
    </ul>
  );
}
