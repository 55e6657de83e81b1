/** The simulator's form: a row for each thing that shapes a battle, a column for each side. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TROOPS } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { clamp } from "../canvas/geometry.ts";
import { whySides } from "../explain/realm.ts";
import { words } from "../i18n/words.ts";
import { text as mailText } from "../mail/text.ts";
import { rules } from "../state/realm.ts";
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

interface FieldProps {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  readonly onInput: (value: number) => void;
}

function WholeField({ label, value, least = 0, most, onInput }: FieldProps) {
  // An empty field or a lone minus counts as 0, but stays as typed until the focus leaves.
  const [unfinished, setUnfinished] = useState<string>();
  function type(field: HTMLInputElement) {
    const sign = least < 0 && /^\s*[-−]/.test(field.value) ? "-" : "";
    const digits = field.value.replace(/\D/g, "");
    const typed = digits ? clamp(Number(sign + digits), least, most) : 0;
    field.value = digits ? String(typed) : sign;
    setUnfinished(digits ? undefined : sign);
    onInput(typed);
  }
  return (
    <input
      class="count-field"
      // A phone's numeric keypad may have no minus.
      inputMode={least < 0 ? "text" : "numeric"}
      autocomplete="off"
      aria-label={label}
      value={unfinished ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => type(currentTarget)}
      onBlur={() => setUnfinished(undefined)}
    />
  );
}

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
  const percents = (constant: string): number => Math.round(Number(rules().constants[constant]) * 100);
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
            <WholeField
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
            <WholeField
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
          <WholeField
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
