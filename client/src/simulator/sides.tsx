import type { Constant } from "../api/types.ts";
/** The simulator's form: a row for each thing that shapes a battle, a column for each side. */

import type { ComponentChildren } from "preact";
import { TROOPS } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { whySides } from "../explain/realm.ts";
import { words } from "../i18n/words.ts";
import { text as mailText } from "../mail/text.ts";
import { rules } from "../state/realm.ts";
import { CountField } from "../ui/count-field.tsx";
import { Icon } from "../ui/icon.tsx";
import { Ledger } from "../ui/ledger.tsx";
import type { Army, Matchup } from "./matchup.ts";
import { text } from "./text.ts";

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
