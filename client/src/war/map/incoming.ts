import type { Incoming } from "../../base/api/types.ts";

/** An army that is coming has no id. */
export const keyOf = ({ player, since, arrives_at }: Incoming): string => [player, since, arrives_at].join();
