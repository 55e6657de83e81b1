/** Every feature, one line each. */

export { absence } from "../device/absence/feature.ts";
export { account } from "../device/account/feature.ts";
export { alerts } from "../device/alerts/feature.ts";
export { dev } from "../device/dev/feature.ts";
export { moderation } from "../device/moderation/feature.ts";
export { settings } from "../device/settings/feature.ts";
export { famine } from "../help/famine/feature.ts";
export { guide } from "../help/guide/feature.ts";
export { quests } from "../help/quests/feature.ts";
export { chat } from "../people/chat/feature.tsx";
export { circle } from "../people/circle/feature.ts";
export { letters } from "../people/letters/feature.ts";
export { player } from "../people/player/feature.ts";
export { rankings } from "../people/rankings/feature.ts";
export { market } from "../saga/market/feature.ts";
export { rallies } from "../saga/rallies/feature.ts";
export { build } from "../town/build/feature.ts";
export { building } from "../town/building/feature.ts";
export { orders } from "../town/orders/feature.ts";
export { population } from "../town/population/feature.ts";
export { stocks } from "../town/stocks/feature.ts";
export { workers } from "../town/workers/feature.ts";
export { mail } from "../war/mail/feature.ts";
export { map } from "../war/map/feature.ts";
export { simulator } from "../war/simulator/feature.ts";
export { troops } from "../war/troops/feature.ts";
