/** Does not compile while the server has something that no feature shows. The error names it. */
import type { Code, CommandName, MapObject, Mission, Order, Report } from "../base/api/types.ts";
import type { BasicLandmark } from "../base/art/map/index.ts";
import type { Feature } from "../base/features/feature.ts";
import type { BasicCommand } from "../base/i18n/intents.ts";
import type { BasicCode } from "../base/i18n/refusals.ts";
import type { REMEDIES } from "../base/shortcuts/remedies.ts";
import type { Panels } from "../base/state/panel.ts";
import type { BasicReport } from "../war/words/summary.ts";
import type * as features from "./features.ts";

type NamesIn<Part extends keyof Feature, Each = (typeof features)[keyof typeof features]> =
  Each extends Record<Part, infer Table> ? keyof Table : never;

type Lacking<Part extends keyof Feature, Name extends string> = Record<Exclude<Name, NamesIn<Part>>, Part>;

({}) satisfies Lacking<"panels", keyof Panels>;
({}) satisfies Lacking<"missions", Mission>;
({}) satisfies Lacking<"orders", Order["kind"]>;
({}) satisfies Lacking<"landmarks", Exclude<MapObject["kind"], BasicLandmark>>;
({}) satisfies Lacking<"reports", Exclude<Report["kind"], BasicReport>>;
({}) satisfies Lacking<"commands", Exclude<CommandName, BasicCommand>>;
({}) satisfies Lacking<"refusals", Exclude<Code, BasicCode & keyof typeof REMEDIES>>;
