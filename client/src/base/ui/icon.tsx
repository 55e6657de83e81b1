import { type IconName, iconUrl } from "../art/icons.ts";

/** Decoration, unless it has a label. */
export function Icon({ name, label = "" }: { name: IconName; label?: string }) {
  return <img class="icon" src={iconUrl(name)} alt={label} draggable={false} />;
}

export function Medallion({ icon }: { icon: IconName }) {
  return (
    <span class="medallion">
      <Icon name={icon} />
    </span>
  );
}
