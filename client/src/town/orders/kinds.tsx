import type { ComponentChildren } from "preact";
import type { Order } from "../../base/api/types.ts";
import { words } from "../../base/i18n/words.ts";
import { city } from "../../base/state/realm.ts";
import { BuildingPicture } from "../../base/ui/building-picture.tsx";
import { Medallion } from "../../base/ui/icon.tsx";

interface Look {
  readonly title: string;
  readonly picture: ComponentChildren;
}

/** All that differs between kinds of order. A new kind in the contract does not compile until it is here. */
const LOOKS: Record<Order["kind"], (order: Order) => Look> = {
  upgrade({ building, level = 1 }) {
    const type = city().buildings.find(({ id }) => id === building)?.type ?? "house";
    return {
      title: words().atLevel(words().building[type], level),
      picture: <BuildingPicture type={type} level={level} />,
    };
  },
  train({ troop = "infantry", count = 0 }) {
    return { title: words().troopCount[troop](count), picture: <Medallion icon={troop} /> };
  },
};

export const lookOf = (order: Order): Look => LOOKS[order.kind](order);
