/** Small ways of showing numbers. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Goods, Troops } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { number } from "../i18n/format.ts";
import { signedRate } from "../i18n/real-time.ts";
import { resourcesIn, troopsIn, words } from "../i18n/words.ts";
import type { Why } from "./explained.tsx";
import { Explained } from "./explained.tsx";
import { Icon } from "./icon.tsx";

/** Goods as icons and amounts; those that are `missing` are red and marked. */
export function Price({ goods, missing }: { goods: Goods; missing?: Goods }) {
  return (
    <span class="price">
      {resourcesIn(goods).map((resource) => (
        <span key={resource} class={missing?.[resource] ? "amount bad short" : "amount"}>
          <Icon name={resource} label={words().resource[resource]} />
          {number(goods[resource] ?? 0)}
        </span>
      ))}
    </span>
  );
}

/** Soldiers as icons and counts. */
export function Force({ troops }: { troops: Troops }) {
  return (
    <span class="price">
      {troopsIn(troops).map((troop) => (
        <span key={troop} class="amount">
          <Icon name={troop} label={words().troop[troop]} />
          {number(troops[troop] ?? 0)}
        </span>
      ))}
    </span>
  );
}

/** A value, and what it would become. */
export function Change({ from, to }: { from: ComponentChildren; to: ComponentChildren }) {
  return (
    <span class="change">
      {from}
      <Icon name="arrow" label={words().becomes} />
      {to}
    </span>
  );
}

export function Rate({ perHour }: { perHour: number }) {
  return <span class={perHour > 0 ? "good" : perHour < 0 ? "bad" : undefined}>{signedRate(perHour)}</span>;
}

/** A bar for the eye; the numbers that it shows are always written beside it. */
export function Meter({ part, whole }: { part: number; whole: number }) {
  const share = whole > 0 ? Math.min(Math.max(part / whole, 0), 1) : 0;
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function Facts({ children }: { children: ComponentChildren }) {
  return <dl class="facts">{children}</dl>;
}

/** Facts as cards, two to a row. */
export function Tiles({ children }: { children: ComponentChildren }) {
  return <dl class="tiles pairs">{children}</dl>;
}

interface FactProps {
  readonly name: string;
  readonly icon?: IconName;
  /** Makes the whole row a button that explains the value. */
  readonly why?: Why;
  readonly children: ComponentChildren;
}

export function Fact({ name, icon, why, children }: FactProps) {
  const id = useId();
  return (
    <div class={why && "askable"}>
      <dt id={id}>
        {icon && <Icon name={icon} />}
        {name}
      </dt>
      <dd>
        {why ? (
          <Explained title={name} why={why} caption={id}>
            {children}
          </Explained>
        ) : (
          children
        )}
      </dd>
    </div>
  );
}
