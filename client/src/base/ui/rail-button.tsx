import type { ComponentChildren } from "preact";
import type { IconName } from "../art/icons.ts";
import { Icon } from "./icon.tsx";

interface Props {
  readonly title: string;
  readonly icon: IconName;
  /** Whether its panel is open. */
  readonly open: boolean;
  readonly onPress: () => void;
  readonly class?: string;
  /** The name by which the quests' pointer finds it. */
  readonly guide?: string;
  /** A badge. */
  readonly children?: ComponentChildren;
}

/** A medallion of the rail beside the scene. */
export function RailButton({ title, icon, open, onPress, class: kind, guide, children }: Props) {
  return (
    <button
      type="button"
      class={kind ? `medallion ${kind}` : "medallion"}
      data-guide={guide}
      title={title}
      aria-expanded={open}
      onClick={onPress}
    >
      <Icon name={icon} label={title} />
      {children}
    </button>
  );
}
