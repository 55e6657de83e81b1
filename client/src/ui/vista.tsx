import { type Hour, landscape, zenith } from "./pictures.ts";

interface Props {
  /** Images' addresses. `left` and `right` are drawn smaller than `centre`. */
  readonly centre?: string;
  readonly left?: string;
  readonly right?: string;
  readonly hour?: Hour;
  /** Shown on a shield. */
  readonly level?: number;
}

/** An icon's ink is too thick for it to be as large as a drawing. */
const isIcon = (url: string): boolean => url.includes(encodeURIComponent('viewBox="0 0 32 32"'));

/** A panel's illustration. It is for the eye: whatever it shows is also written in the panel. */
export function Vista({ centre, left, right, hour = "day", level }: Props) {
  return (
    <div
      class="vista"
      aria-hidden="true"
      style={{ backgroundColor: zenith(hour), backgroundImage: `url("${landscape(hour)}")` }}
    >
      {Object.entries({ left, centre, right }).map(
        ([place, url]) =>
          url && (
            <img
              key={place}
              class={isIcon(url) ? `${place} token` : place}
              src={url}
              alt=""
              draggable={false}
            />
          ),
      )}
      {level !== undefined && <span class="vista-level" data-level={level} />}
    </div>
  );
}
