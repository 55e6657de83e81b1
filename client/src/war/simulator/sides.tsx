import type { Constant } from "../../base/api/types.ts";
import { whySides } from "../battle/explain.ts";
/** The simulator's form: a row for each thing that shapes a battle, a column for each side. */

import type { ComponentChildren } from "preact";
import { TROOPS } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import { words } from "../../base/i18n/words.ts";
import { rules } from "../../base/state/realm.ts";
import { CountField } from "../../base/ui/count-field.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Ledger } from "../../base/ui/ledger.tsx";
import type { Army, Matchup } from "../battle/matchup.ts";
import { text as mailText } from "../words/reports.ts";
import { text } from "../words/simulator.ts";

export const ROLES = ["attacker", "defender"] as const;
type Role = (typeof ROLES)[number];

/** The most that the `battle` view takes. */
export const MOST = { soldiers: 100_000, wall: 10 };
const CONDITIONS = [
  { condition: "starving", factor: "hunger", icon: "famine" },
  { condition: "tired", factor: "fatigue", icon: "hourglass" },
] as const;

interface RowProps {
  readonly icon: IconName;
  readonly name: string;
  readonly children: (role: Role, label: string) => ComponentChildren;
}

function Row({ icon, name, children }: RowProps) {
  return (
    <tr>
      <th scope="row">
        <Icon name={icon} /> {name}
      </th>
      {ROLES.map((role) => (
        <td key={role}>{children(role, `${mailText().side[role]}: ${name}`)}</td>
      ))}
    </tr>
  );
}

export function Sides({ matchup, onChange }: { matchup: Matchup; onChange: (next: Matchup) => void }) {
  const change = (role: Role, part: Partial<Army>) =>
    onChange({ ...matchup, [role]: { ...matchup[role], ...part } });
  const percents = (constant: Constant): number => Math.round(Number(rules().constants[constant]) * 100);
  return (
    <Ledger
      class="sides"
      title={text().sides}
      why={whySides}
      columns={ROLES.map((role) => mailText().side[role])}
    >
      {TROOPS.map((troop) => (
        <Row key={troop} icon={troop} name={words().troop[troop]}>
          {(role, label) => (
            <CountField
              label={label}
              value={matchup[role].troops[troop] ?? 0}
              most={MOST.soldiers}
              onInput={(count) => change(role, { troops: { ...matchup[role].troops, [troop]: count } })}
            />
          )}
        </Row>
      ))}
      <Row icon="wall" name={text().wall}>
        {(role, label) =>
          role === "defender" && (
            <CountField
              label={label}
              value={matchup.wall}
              most={MOST.wall}
              onInput={(wall) => onChange({ ...matchup, wall })}
            />
          )
        }
      </Row>
      <Row icon="banner" name={text().bonus}>
        {(role, label) => (
          <CountField
            label={label}
            value={matchup[role].bonus}
            least={percents("bonus_min")}
            most={percents("bonus_max")}
            onInput={(bonus) => change(role, { bonus })}
          />
        )}
      </Row>
      {CONDITIONS.map(({ condition, factor, icon }) => (
        <Row key={condition} icon={icon} name={mailText().factor[factor]}>
          {(role, label) => (
            <label class="tick">
              <input
                type="checkbox"
                aria-label={label}
                checked={matchup[role][condition]}
                onChange={({ currentTarget }) => change(role, { [condition]: currentTarget.checked })}
              />
            </label>
          )}
        </Row>
      ))}
    </Ledger>
  );
}
