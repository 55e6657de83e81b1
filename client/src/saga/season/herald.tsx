/** Tells of each turn of the season once, whenever the player first sees it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { leaveBuildMode } from "../../base/scenes/build-mode.ts";
import { recall, remember } from "../../base/state/memory.ts";
import { closePanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { screen } from "../../base/state/screen.ts";
import { lazy } from "../../base/ui/lazy.tsx";
import { turnOf } from "./acts.ts";

const Proclamation = lazy(
  async () => (await import("./proclamation.tsx")).Proclamation,
  () => null,
);

/** Nothing of the last season's town or map stays open. */
function useFreshStart(beganAt: number | undefined): void {
  const known = useRef(beganAt);
  useEffect(() => {
    if (known.current === beganAt) return;
    known.current = beganAt;
    leaveBuildMode();
    closePanel();
    screen.value = "town";
  }, [beganAt]);
}

export function Herald() {
  const { season, player } = city();
  const key = `season.${player}`;
  const [told, setTold] = useState(() => recall(key));
  useFreshStart(season?.began_at);
  const news = season && `${season.began_at} ${turnOf(season)}`;
  // A newcomer to the first act has the quests to listen to.
  const isQuiet = told === null && season?.act === "peace";
  function note(): void {
    if (!news) return;
    remember(key, news);
    setTold(news);
  }
  useEffect(() => {
    if (isQuiet) note();
  }, [isQuiet]);
  return season && news !== told && !isQuiet ? (
    <Proclamation key={news} season={season} onClose={note} />
  ) : null;
}
