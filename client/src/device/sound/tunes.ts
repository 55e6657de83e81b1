/** What each happening sounds like. All are in one pentatonic scale, so any two can overlap. */
import type { CommandName } from "../../base/api/types.ts";
import { bell, drum, gusli, horn, jingle, type Stroke, wood } from "./instruments.ts";

// Hertz, from the D above middle C.
const [D, E, G, A, B] = [293.66, 329.63, 392, 440, 493.88];

const strum = (notes: readonly number[], gap: number, level: number): Stroke[] =>
  notes.map((hertz, index) => [index * gap, gusli(hertz), level]);

const knocks = (notes: readonly number[], gap: number, level: number): Stroke[] =>
  notes.map((hertz, index) => [index * gap, wood(hertz), level]);

export const TUNES = {
  tap: () => knocks([2 * G], 0, 0.16),
  refusal: () => knocks([E, B / 2], 0.11, 0.45),
  build: () => [...knocks([A, A, 2 * D], 0.12, 0.45), [0.24, gusli(G), 0.3]],
  move: () => knocks([G, 2 * D], 0.09, 0.4),
  demolish: () => [...knocks([2 * D, B, G, E, D], 0.055, 0.35), [0.26, drum(G / 4), 0.5]],
  cancel: () => strum([A, E], 0.1, 0.3),
  hurry: () => [4 * D, 4 * G, 4 * B].map((hertz, index) => [index * 0.06, jingle(hertz), 0.2]),
  work: () => knocks([B, 2 * E], 0.07, 0.25),
  muster: () => [
    [0, drum(D / 2), 0.4],
    [0.12, drum(D / 2), 0.3],
    [0.24, drum(G / 2), 0.5],
  ],
  march: () => [
    [0, drum(D / 2), 0.35],
    [0, horn(D, 0.18), 0.3],
    [0.17, horn(G, 0.42), 0.32],
  ],
  recall: () => [
    [0, horn(G, 0.18), 0.28],
    [0.17, horn(D, 0.36), 0.28],
  ],
  message: () => strum([2 * D], 0, 0.25),
  fellowship: () => strum([G, B, 2 * D], 0.05, 0.25),
  finished: () => [
    [0, bell(2 * D), 0.3],
    [0.16, bell(2 * G), 0.3],
  ],
  reward: () => [
    ...strum([G, B, 2 * D, 2 * E, 2 * G], 0.065, 0.25),
    [0.34, jingle(4 * G), 0.14],
    [0.42, jingle(4 * B), 0.12],
  ],
  alarm: () => [
    [0, horn(E, 0.3), 0.42],
    [0.3, horn(B, 0.75), 0.42],
    [0, bell(E, 0.9), 0.35],
    [0.45, bell(E, 0.9), 0.35],
    [0.9, bell(E, 0.9), 0.35],
  ],
  homecoming: () => [
    [0, horn(D, 0.16), 0.26],
    [0.15, horn(G, 0.16), 0.26],
    [0.3, horn(B, 0.45), 0.26],
    [0.3, gusli(G), 0.2],
    [0.36, gusli(2 * D), 0.2],
    [0.42, gusli(2 * G), 0.2],
  ],
} satisfies Record<string, () => Stroke[]>;

export type Tune = keyof typeof TUNES;

/** Null for what the page sends by itself. Any other command that the player waits for sounds as `work`. */
export const TUNE_OF: Partial<Record<CommandName, Tune | null>> = {
  build: "build",
  upgrade: "build",
  move: "move",
  demolish: "demolish",
  restart: "demolish",
  set_tribute: "work",
  charter_choose: "reward",
  feast: "reward",
  craft: "build",
  vacation_start: "recall",
  vacation_end: "work",
  exchange: "reward",
  offer: "work",
  offer_take: "reward",
  offer_cancel: "cancel",
  cancel: "cancel",
  hurry: "hurry",
  set_workers: "work",
  fill_jobs: "work",
  train: "muster",
  set_garrison: "muster",
  dismiss: "cancel",
  march: "march",
  recall: "recall",
  quest_claim: "reward",
  bogatyr_choose: "fellowship",
  bogatyr_train: "reward",
  journey_start: "march",
  journey_choose: "work",
  journey_recall: "recall",
  chat_send: "message",
  letter_send: "message",
  block: "cancel",
  unblock: "work",
  circle_found: "fellowship",
  circle_join: "fellowship",
  circle_admit: "fellowship",
  circle_set_role: "fellowship",
  circle_set_open: "work",
  circle_leave: "cancel",
  circle_decline: "cancel",
  circle_expel: "cancel",
  chat_read: null,
  read_letters: null,
  read_reports: null,
  read_absence: null,
  note_leaving: null,
  dev_advance: null,
  dev_set_resources: null,
  dev_set_level: null,
  dev_add_troops: null,
};
