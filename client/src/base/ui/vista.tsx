import { buildingPicture } from "../art/buildings/index.ts";
import { type IconName, iconUrl } from "../art/icons.ts";
import {
  foesPicture,
  folkPicture,
  type Hour,
  landscape,
  troopsPicture,
  workersPicture,
  zenith,
} from "./pictures.ts";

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

const STOCK: Partial<Record<IconName, () => Props>> = {
  build: () => ({ left: workersPicture("woodcutter", "stonecutter"), centre: buildingPicture("house", 4) }),
  circle: () => ({ centre: troopsPicture("infantry", "cavalry", "archer") }),
  goblet: () => ({
    left: troopsPicture("cavalry"),
    centre: iconUrl("goblet"),
    right: troopsPicture("infantry", "archer"),
  }),
  key: () => ({ left: troopsPicture("infantry", "infantry"), centre: buildingPicture("wall", 7) }),
  quest: () => ({
    left: troopsPicture("cavalry"),
    centre: buildingPicture("town_hall", 4),
    right: folkPicture(2),
  }),
  scales: () => ({
    left: troopsPicture("archer", "infantry"),
    right: foesPicture("infantry", "archer"),
    hour: "dusk",
  }),
  search: () => ({ left: troopsPicture("cavalry"), right: foesPicture() }),
};

/** For a panel with no picture of its own. */
export function StockVista({ icon }: { icon: IconName }) {
  return <Vista {...(STOCK[icon]?.() ?? { centre: iconUrl(icon) })} />;
}
