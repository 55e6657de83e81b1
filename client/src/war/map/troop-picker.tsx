/** The rows of the march's window: soldiers to send, and goods for them to carry. */
import type { Troops } from "../../base/api/types.ts";
import { type Goods, RESOURCES, type Troop } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import { number } from "../../base/i18n/format.ts";
import { words } from "../../base/i18n/words.ts";
import { amountOf, city, rules } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { CountField } from "../../base/ui/count-field.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Slider } from "../../base/ui/slider.tsx";
import { marchText } from "../words/map.ts";

export const freeOf = (troop: Troop): number => city().army[troop].free;

const CARRIED = RESOURCES.filter((resource) => resource !== "crystals");

interface RowProps {
  readonly icon: IconName;
  readonly name: string;
  readonly note?: string | false;
  readonly count: number;
  readonly max: number;
  readonly limit?: number;
  readonly onInput: (count: number) => void;
}

function Row({ icon, name, note, count, max, limit = max, onInput }: RowProps) {
  const text = marchText();
  return (
    <div class="troop-row">
      <Icon name={icon} />
      <p>
        <b>{name}</b> {note && <small>{note}</small>}
      </p>
      <CountField label={text.howMany(name)} value={count} most={limit} onInput={onInput} />
      <small>{text.outOf(number(max))}</small>
      <Slider label={name} value={count} max={max} limit={limit} onInput={onInput} />
    </div>
  );
}

type TroopProps = Pick<RowProps, "count" | "onInput"> & { readonly troop: Troop; readonly fights: boolean };

export function TroopRow({ troop, fights, ...row }: TroopProps) {
  const text = marchText();
  const { beats, breaks_walls } = rules().troops[troop] ?? {};
  const note = fights && (beats ? text.beats[beats] : breaks_walls && text.breaksWalls);
  return <Row {...row} icon={troop} name={words().troop[troop]} note={note} max={freeOf(troop)} />;
}

const SHARES = { none: 0, half: 0.5, all: 1 };
export type Share = keyof typeof SHARES;

/** That share of the free soldiers of each type, rounded up so that a lone soldier can go. */
export const pickTroops = (share: Share, types: readonly Troop[]): Troops =>
  Object.fromEntries(types.map((troop) => [troop, Math.ceil(freeOf(troop) * SHARES[share])]));

/** Sets every slider at once. */
export function Shares({ onChoose }: { onChoose: (share: Share) => void }) {
  const text = marchText();
  return (
    <fieldset class="buttons shares" aria-label={text.shareOfArmy}>
      {(Object.keys(SHARES) as Share[]).map((share) => (
        <Button key={share} onPress={() => onChoose(share)}>
          {text.shares[share]}
        </Button>
      ))}
    </fieldset>
  );
}

export const weightOf = (cargo: Goods): number =>
  CARRIED.reduce((sum, resource) => sum + (cargo[resource] ?? 0), 0);

interface CargoProps {
  readonly cargo: Goods;
  readonly carries: number;
  readonly onInput: (cargo: Goods) => void;
}

/** Each thumb stops where the soldiers can carry no more. */
export function CargoRows({ cargo, carries, onInput }: CargoProps) {
  const room = Math.max(0, carries - weightOf(cargo));
  return (
    <>
      {CARRIED.map((resource) => {
        const count = cargo[resource] ?? 0;
        return (
          <Row
            key={resource}
            icon={resource}
            name={words().resource[resource]}
            count={count}
            max={amountOf(resource)}
            limit={Math.min(amountOf(resource), count + room)}
            onInput={(amount) => onInput({ ...cargo, [resource]: amount })}
          />
        );
      })}
    </>
  );
}
