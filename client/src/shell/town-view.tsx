/** Joins the town's canvas to the state of the panels. */
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { buildMode, ghost, moveGhost, townScene } from "../build/mode.ts";
import { words } from "../i18n/words.ts";
import { closePanel, openPanel, panel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { town } from "../state/town.ts";
import { createTownScene } from "../town/scene.ts";
import type { Insets } from "../town/types.ts";
import { text } from "./text.ts";

/** A sheet that leaves room at its left stands at the side; any other, at the foot. */
function insetsAround(field: Element, sheet: Element | null): Insets {
  const { top, left, right, bottom } = field.getBoundingClientRect();
  const insets = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
  const cover = sheet?.getBoundingClientRect();
  if (!cover) return insets;
  return cover.left > innerWidth / 4
    ? { ...insets, right: innerWidth - cover.left }
    : { ...insets, bottom: innerHeight - Math.max(cover.top, top + 1) };
}

export function TownView({ uncovered }: { uncovered: RefObject<HTMLElement | null> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = townScene.value;
  const selected = panel.value?.kind === "building" ? panel.value.id : null;
  const state = { town: town(), buildMode: buildMode.value, ghost: ghost.value, selected };

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = createTownScene(canvas.current, {
      tapped: (id) => (id === null ? closePanel() : openPanel({ kind: "building", id })),
      ghostMoved: moveGhost,
    });
    townScene.value = made;
    return () => {
      townScene.value = null;
      made.destroy();
    };
  }, []);

  useLayoutEffect(() => scene?.show(state));

  useEffect(() => {
    const field = uncovered.current;
    if (!scene || !field) return;
    const building = state.town.buildings.find(({ id }) => id === selected);
    const sheet = building ? document.querySelector(".sheet") : null;
    const observer = new ResizeObserver(() => {
      scene.setInsets(insetsAround(field, sheet));
      if (building) scene.reveal(building);
    });
    for (const element of [field, sheet]) if (element) observer.observe(element);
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
    </ul>
  );
}
