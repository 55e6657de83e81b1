/** What each of the server's refusals offers as the way forward. */
import type { BuildingType, Code, MapObject, Refusal } from "../api/types.ts";
import { explain } from "../i18n/refusals.ts";
import { city } from "../state/realm.ts";
import type { Forward, Objection, Way } from "../ui/button.tsx";
import {
  toAnotherTarget,
  toBuilding,
  toCamp,
  toCatalog,
  toGoods,
  toMorePeople,
  toNode,
  toPanel,
  toQueue,
  toScouting,
} from "./shortcuts.ts";

/** A refusal, and the building or the place that it was about. */
export type Cause = Omit<Refusal, "detail"> & { readonly type?: BuildingType; readonly landmark?: MapObject };

const toMarches = (): Way => toPanel("marches");
const toFellows = (): Way => toPanel(city().circle === undefined ? "circles" : "circle");

export type Remedy = ((cause: Cause) => Way) | Exclude<Forward, Way>;

export const REMEDIES = {
  not_enough: ({ missing }) => toGoods(missing) ?? toCamp(),
  town_hall_too_low: () => toBuilding("town_hall"),
  // Past the last that any Town Hall allows, there are still levels to gain.
  too_many: ({ town_hall_level, type }) => toBuilding(!town_hall_level && type ? type : "town_hall"),
  no_deposit: ({ deposit }) => (deposit ? toNode(deposit) : toAnotherTarget()),
  last_building: ({ type = "house" }) => toCatalog(type),
  barracks_too_low: () => toBuilding("barracks"),
  has_order: toQueue,
  queue_full: toQueue,
  order_not_running: toQueue,
  not_enough_people: toMorePeople,
  not_enough_troops: () => toPanel("troops"),
  no_slot: toMarches,
  marches_out: toMarches,
  at_war: toMarches,
  not_scouted: ({ landmark }) => (landmark ? toScouting(landmark) : toAnotherTarget()),
  off_map: toAnotherTarget,
  no_target: toAnotherTarget,
  wrong_mission: toAnotherTarget,
  protected: toAnotherTarget,
  truce: toAnotherTarget,
  too_small: toAnotherTarget,
  circle_mate: toAnotherTarget,
  in_circle: toFellows,
  not_in_circle: toFellows,
  not_mates: toFellows,
  circle_full: toFellows,

  too_often: "wait",
  restart_too_soon: "wait",
  muted: "wait",
  under_attack: "wait",
  gone: "told",
  mute_stands: "wait",

  out_of_range: "amend",
  too_large: "amend",
  wrong_credentials: "amend",
  bad_device_code: "amend",
  wrong_password: "amend",
  bad_name: "amend",
  bad_password: "amend",
  name_taken: "amend",
  off_grid: "amend",
  cells_taken: "amend",
  no_troops: "amend",
  too_many_soldiers: "amend",
  wrong_cargo: "amend",
  too_heavy: "amend",
  empty_message: "amend",
  too_long: "amend",

  // The thing is gone or done, and so is its button.
  max_level: "told",
  unknown_player: "told",
  unknown_building: "told",
  unknown_order: "told",
  unknown_march: "told",
  march_reused: "told",
  already_returning: "told",
  unknown_report: "told",
  unknown_token: "told",
  unknown_invitation: "told",
  unknown_circle: "told",
  unknown_member: "told",
  unknown_message: "told",
  unknown_letter: "told",
  unknown_quest: "told",
  quest_not_done: "told",
  quest_claimed: "told",
  // Only the host, a moderator or another player can lift these.
  not_signed_in: "told",
  banned: "told",
  sign_up_closed: "told",
  invitation_needed: "told",
  bad_invitation: "told",
  map_full: "told",
  paused: "told",
  not_moderator: "told",
  not_allowed: "told",
  blocked: "told",
  dev_only: "told",
  // A fault of the server or of this client.
  busy: "told",
  cannot_store: "told",
  internal: "told",
  wrong_origin: "told",
  malformed: "told",
  unknown_field: "told",
  missing_field: "told",
  duplicate_field: "told",
  wrong_type: "told",
  unknown_route: "told",
  unknown_command: "told",
  unknown_view: "told",
  wrong_method: "told",
  key_reused: "told",
} satisfies Partial<Record<Code, Remedy>>;

const remedies: Partial<Record<string, Remedy>> = { ...REMEDIES };

export function addRemedies(more: Record<string, { readonly remedy: Remedy }>): void {
  for (const [code, { remedy }] of Object.entries(more)) remedies[code] = remedy;
}

export function wayOut(cause: Cause): Forward {
  // The server may be newer than this page.
  const remedy = remedies[cause.code] ?? "told";
  return typeof remedy === "string" ? remedy : remedy(cause);
}

/** The `reason` and `way` of an `Action`. */
export const objectionTo = (cause: Cause | undefined): Objection =>
  cause ? { reason: explain(cause), way: wayOut(cause) } : {};
