/** All that only a signed-in player needs. It is a file of its own, so that the title screen does not wait for it. */
import { useLayoutEffect } from "preact/hooks";
import { watchIntents } from "../base/commands/intents.ts";
import { install, offered } from "../base/features/registry.tsx";
import { leaveBuildMode } from "../base/scenes/build-mode.ts";
import { closePanel } from "../base/state/panel.ts";
import { snapshot } from "../base/state/realm.ts";
import { screen } from "../base/state/screen.ts";
import { playsAlone } from "../base/state/session.ts";
import { refresh, startSync } from "../base/state/sync.ts";
import { installPanelOrnament } from "../base/ui/ornament.ts";
import { notePlayed } from "../device/account/returning.ts";
import { headline } from "../device/alerts/watch.ts";
import { watchCues } from "../device/sound/cues.ts";
import { Waiting } from "../device/trouble/screens.tsx";
import * as features from "./features.ts";
import { Game } from "./game.tsx";

/** Call it once, before `Play` is shown. */
export function prepare(): void {
  install(Object.values(features));
  installPanelOrnament();
  watchCues();
}

export { headline };

export function Play({ player }: { player: number }) {
  useLayoutEffect(() => {
    if (!playsAlone.peek()) notePlayed(true);
    const stops = [...offered("watch").map((watch) => watch(player)), startSync(), watchIntents(player)];
    return () => {
      for (const stop of stops) stop();
      leaveBuildMode();
      closePanel();
      screen.value = "town";
    };
  }, [player]);
  return snapshot.value?.city.player === player ? <Game /> : <Waiting onRetry={refresh} />;
}
