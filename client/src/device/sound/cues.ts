/** When each tune sounds. Those of an attack and a homecoming are alerts/'s to play. */
import { effect } from "@preact/signals";
import type { Order } from "../../base/api/types.ts";
import { onOutcome } from "../../base/commands/intents.ts";
import { commandTitle } from "../../base/i18n/intents.ts";
import { panel } from "../../base/state/panel.ts";
import { soundIsOn } from "../../base/state/preferences.ts";
import { snapshot } from "../../base/state/realm.ts";
import { play, restSpeaker, wakeSpeaker } from "./speaker.ts";
import { TUNE_OF } from "./tunes.ts";

function onClick({ target, isTrusted }: MouseEvent): void {
  if (isTrusted) wakeSpeaker();
  const control = target instanceof Element && target.closest("button, a, [type=checkbox]");
  if (control) play(control.matches("[aria-disabled=true]:not([aria-busy=true])") ? "refusal" : "tap");
}

export function watchCues(): void {
  let awaited: readonly Order[] = [];
  addEventListener("click", onClick, true);
  addEventListener("keydown", ({ isTrusted, key }) => isTrusted && key !== "Escape" && wakeSpeaker(), true);

  onOutcome(({ name }, done) => {
    const tune = name in TUNE_OF ? TUNE_OF[name] : commandTitle(name) && "work";
    if (tune) play(done ? tune : "refusal");
  });

  // A tap on a scene is no click on a button, but it opens a panel.
  effect(() => {
    if (panel.value?.kind === "building" || panel.value?.kind === "target") play("tap");
  });

  // An order that is gone before its time was cancelled or hurried, and had a tune for that.
  effect(() => {
    const city = snapshot.value?.city;
    const isOver = ({ id, done_at }: Order) =>
      city && done_at !== undefined && done_at <= city.now && city.orders.every((order) => order.id !== id);
    if (awaited.some(isOver)) play("finished");
    awaited = city?.orders ?? [];
  });

  effect(() => {
    if (!soundIsOn.value) restSpeaker();
  });
}
