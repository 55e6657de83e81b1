import { backoff } from "./http.ts";
import type { EventName, GameEvent } from "./types.ts";

/** EventSource hears only the names that it is given. As a record, the list cannot fall behind the contract. */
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
  session_changed: true,
};

export interface StreamListener {
  /** Events are not replayed, so whatever was fetched before this may be out of date. */
  opened(): void;
  broke(): void;
  heard(name: EventName, event: GameEvent): void;
}

/** Keeps the player's event stream open until the returned function is called. */
export function openStream(listener: StreamListener): () => void {
  let source: EventSource;
  let reopening: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function open() {
    source = new EventSource("/api/v1/events");
    source.onopen = () => {
      failures = 0;
      listener.opened();
    };
    // The browser gives up for good after a 503, so all reopening is done here.
    source.onerror = () => {
      source.close();
      reopening = setTimeout(open, backoff(++failures));
      listener.broke();
    };
    for (const name of Object.keys(HEARD) as EventName[]) {
      source.addEventListener(name, (message) => listener.heard(name, JSON.parse(message.data)));
    }
  }

  open();
  return () => {
    clearTimeout(reopening);
    source.close();
  };
}
