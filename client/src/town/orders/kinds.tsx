import type { Order } from "../../base/api/types.ts";
import type { Feature, OrderLook } from "../../base/features/feature.ts";
import { lookUp } from "../../base/features/registry.tsx";
import { words } from "../../base/i18n/words.ts";
import { city } from "../../base/state/realm.ts";
import { BuildingPicture } from "../../base/ui/building-picture.tsx";
import { Medallion } from "../../base/ui/icon.tsx";

export const LOOKS = {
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
} satisfies Feature["orders"];

export const lookOf = (order: Order): OrderLook =>
  lookUp("orders", order.kind)?.(order) ?? { title: order.kind, picture: <Medallion icon="hourglass" /> };
