/** What the player has chosen for this browser. Every tab follows a change made in one. */
import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "./memory.ts";

const chosen = {
  sound: signal(true),
  motion: signal(true),
  summary: signal(true),
  notifications: signal(false),
  pointer: signal(true),
  keys: signal(true),
};
export type Preference = keyof typeof chosen;

/** The system's `prefers-reduced-motion`, which outranks the game's own switch. */
export const deviceWantsStillness = signal(false);

export const soundIsOn = computed(() => chosen.sound.value);
/** CSS reads it as `data-motion="on"` or `"off"` on `<html>`. */
export const motionIsOn = computed(() => chosen.motion.value && !deviceWantsStillness.value);
/** Of an absence, on coming back. */
export const summaryIsWanted = computed(() => chosen.summary.value);
export const notificationsAreWanted = computed(() => chosen.notifications.value);
/** The quests' arrow. */
export const pointerIsOn = computed(() => chosen.pointer.value);
/** Shortcuts can be switched off, since speech input and some screen readers send bare letters. */
export const keysAreOn = computed(() => chosen.keys.value);

export function prefer(name: Preference, on: boolean): void {
  chosen[name].value = on;
  remember(name, on ? "on" : "off");
}

function recallAll(): void {
  for (const [name, choice] of Object.entries(chosen)) {
    const kept = recall(name);
    if (kept) choice.value = kept === "on";
  }
}

export function watchPreferences(): void {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const askDevice = () => {
    deviceWantsStillness.value = stillness.matches;
  };
  askDevice();
  recallAll();
  stillness.addEventListener("change", askDevice);
  addEventListener("storage", recallAll);
  effect(() => {
    document.documentElement.dataset.motion = motionIsOn.value ? "on" : "off";
  });
}
