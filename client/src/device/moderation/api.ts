/** The moderator's routes, typed by the contract. */

import { get, post, Refused } from "../../base/api/http.ts";
import type { components, paths } from "../../base/api/schema";
import type { Json, NamesUnder } from "../../base/api/types.ts";
import { report } from "../../base/commands/act.ts";
import { notify } from "../../base/state/notices.ts";
import { text } from "./text.ts";

type Schemas = components["schemas"];
export type Invitation = Schemas["Invitation"];
export type ListedCircle = Schemas["ListedCircle"];
export type LogEntry = Schemas["LogEntry"];
export type Standing = Schemas["Standing"];

type ListName = "players" | "circles" | "log" | "invitations";
type List<Name extends ListName> = Json<paths[`/api/v1/moderation/${Name}`]["get"]["responses"][200]>;

type ActName = Exclude<NamesUnder<"/api/v1/moderation/">, ListName>;
type Act<Name extends ActName> = paths[`/api/v1/moderation/${Name}`]["post"];

export function fetchList<Name extends ListName>(
  name: Name,
  query?: Record<string, string>,
): Promise<List<Name>> {
  return get(query ? `moderation/${name}?${new URLSearchParams(query)}` : `moderation/${name}`);
}

/** Sent once, since an act has no idempotency key. On failure it tells the moderator why, and gives null. */
export async function moderate<Name extends ActName>(
  name: Name,
  args: Json<NonNullable<Act<Name>["requestBody"]>>,
): Promise<Json<Act<Name>["responses"][200]> | null> {
  try {
    return await post(`moderation/${name}`, args as object);
  } catch (error) {
    // The usual words for this code are about a Circle's offices.
    if (error instanceof Refused && error.refusal.code === "not_allowed") notify(text().hostOnly, "bad");
    else report(error);
    return null;
  }
}
