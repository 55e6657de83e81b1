/** Joins the town's canvas to the state of the panels. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../base/i18n/words.ts";
import { buildMode, ghost, townScene } from "../base/scenes/build-mode.ts";
import type { Insets } from "../base/scenes/town.ts";
import { closePanel, openPanel, panel } from "../base/state/panel.ts";
import { city } from "../base/state/realm.ts";
import { StoneLink } from "../saga/bogatyrs/chip.tsx";
import { moveGhost, placeGhost } from "../town/build/mode.ts";
import { town } from "../town/scene/from-city.ts";
import { createTownScene } from "../town/scene/scene.ts";
import { text } from "./text.ts";

/** CSS pixels: in a field narrower than this, the quest and the chat lie across the whole foot. */
const NARROW = 760;
const FOOT = 96;

/** Only a sheet at the side counts. One at the foot leaves too little of the town to be worth a pan. */
function insetsAround(field: Element, sheet: Element | null): Insets {
  const { top, left, right, bottom } = field.getBoundingClientRect();
  const cover = sheet?.getBoundingClientRect();
  const isAtSide = cover && cover.left - left > right - cover.right + 1;
  const foot = right - left < NARROW && bottom - top > right - left ? FOOT : 0;
  return {
    top,
    left,
    right: innerWidth - (isAtSide ? cover.left : right),
    bottom: innerHeight - bottom + foot,
  };
}

export function TownView({ uncovered }: { uncovered: RefObject<HTMLElement | null> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = townScene.value;
  const selected = panel.value?.kind === "building" ? panel.value.id : null;
  const recruits = city().population.in_training;
  const state = { town: { ...town(), recruits }, buildMode: buildMode.value, ghost: ghost.value, selected };

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = createTownScene(canvas.current, {
      tapped: (id) => (id === null ? closePanel() : openPanel({ kind: "building", id })),
      tappedHero: (id) => openPanel(id === "stone" ? { kind: id } : { kind: "bogatyr", id }),
      ghostMoved: moveGhost,
      ghostConfirmed: placeGhost,
    });
    townScene.value = made;
    return () => {
      townScene.value = null;
      made.destroy();
    };
  }, []);

  useLayoutEffect(() => scene?.show(state));

  // Before the first frame, or the town would be baked for a scale that it is not shown at.
  useLayoutEffect(() => {
    if (uncovered.current) scene?.setInsets(insetsAround(uncovered.current, null));
  }, [scene]);

  useEffect(() => {
    const field = uncovered.current;
    if (!scene || !field) return;
    const building = state.town.buildings.find(({ id }) => id === selected);
    const sheet = building ? document.querySelector(".sheet") : null;
    const observer = new ResizeObserver(() => {
      scene.setInsets(insetsAround(field, sheet));
      if (building) scene.reveal(building);
    });
    observer.observe(field);
    return () => observer.disconnect();
  }, [scene, selected]);

  return <canvas class="town" ref={canvas} tabIndex={0} aria-label={text().picture} />;
}

/** The way to each building's window without a pointer. A link shows itself when it has the focus. */
export function BuildingLinks() {
  return (
    <ul class="building-links" aria-label={text().buildings}>
      {city().buildings.map(({ id, type, level }) => (
        <li key={id}>
          <button type="button" class="button" onClick={() => openPanel({ kind: "building", id })}>
            {words().atLevel(words().building[type], level)}
          </button>
        </li>
      ))}
      <StoneLink />
    </ul>
  );
}
