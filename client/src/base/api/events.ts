import { type StreamListener, transport } from "./transport.ts";
import type { EventName } from "./types.ts";

/** As a record, the list cannot fall behind the contract. */
const HEARD: Record<EventName, true> = {
  time_advanced: true,
  stock_changed: true,
  building_placed: true,
  building_moved: true,
  building_demolished: true,
  building_level_changed: true,
  town_hall_level_changed: true,
  orders_changed: true,
  settlement_restoring: true,
  population_changed: true,
  newcomers_arrived: true,
  workers_changed: true,
  starvation_changed: true,
  troops_changed: true,
  march_started: true,
  march_arrived: true,
  march_turned: true,
  battle_fought: true,
  march_returned: true,
  report_filed: true,
  city_scouted: true,
  cargo_delivered: true,
  visitors_changed: true,
  effects_changed: true,
  vacation_changed: true,
  player_gone: true,
  player_back: true,
  letter_filed: true,
  circle_joined: true,
  circle_left: true,
  circle_changed: true,
  circle_dissolved: true,
  chat_message: true,
  chat_changed: true,
  reward_claimed: true,
  game_loaded: true,
  new_game_started: true,
  game_reset: true,
  act_began: true,
  chronicle_written: true,
  session_changed: true,
};

export const EVENT_NAMES = Object.keys(HEARD) as EventName[];

/** Keeps the player's event stream open until the returned function is called. */
export const openStream = (listener: StreamListener): (() => void) => transport().listen(listener);
