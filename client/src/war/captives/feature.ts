import type { Feature } from "../../base/features/feature.ts";
import { InCamp } from "./captives.tsx";

export const captives = { slots: { target: InCamp } } satisfies Feature;
