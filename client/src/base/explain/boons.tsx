import "./boons.css";
import { signedPercent } from "../i18n/format.ts";
import { Change } from "../ui/figures.tsx";
import { boonsOf } from "./effects.ts";

interface Props {
  readonly source: string;
  readonly level?: number;
  /** A level to compare with. */
  readonly next?: number;
}

/** A source's gains, and below them its price. */
export function Boons({ source, level = 1, next }: Props) {
  return (
    <ul class="boons evident">
      {boonsOf(source).map(({ name, value, isGain }) => {
        const at = (times: number) => <b class={isGain ? "good" : "bad"}>{signedPercent(value * times)}</b>;
        return (
          <li key={name} class={isGain ? "gain" : "burden"}>
            <span>{name}</span>
            {next && level > 0 ? (
              <Change from={signedPercent(value * level)} to={at(next)} />
            ) : (
              at(next ?? level)
            )}
          </li>
        );
      })}
    </ul>
  );
}
