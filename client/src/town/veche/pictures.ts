import type { Charter } from "../../base/api/types.ts";
import { outlined } from "../../base/art/pen.ts";
import { belfry, feast } from "../../base/art/veche/gatherings.ts";
import { SIGNS } from "../../base/art/veche/signs.ts";
import { memo } from "../../base/canvas/memo.ts";
import { sprite } from "../../base/canvas/shapes.ts";
import { urlOf } from "../../base/ui/pictures.ts";

export const signPicture = memo((charter: Charter): string => urlOf(sprite(outlined(SIGNS[charter]()))));
export const belfryPicture = memo((): string => urlOf(sprite(belfry())));
export const feastPicture = memo((): string => urlOf(sprite(feast(2))));
