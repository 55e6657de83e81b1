import { useEffect, useRef } from "preact/hooks";
import type { BuildingType, Town } from "../../base/scenes/town.ts";
import { createTownScene } from "../../town/scene/scene.ts";

type Plot = readonly [type: BuildingType, level: number, x: number, y: number, width: number, height: number];

const PLOTS: readonly Plot[] = [
  ["town_hall", 8, 2, 2, 4, 4],
  ["house", 5, 2, 8, 2, 2],
  ["granary", 4, 8, 2, 2, 2],
  ["barracks", 5, 11, 6, 3, 3],
  ["farm", 5, 6, 11, 3, 3],
  ["house", 8, 2, 13, 2, 2],
  ["warehouse", 4, 13, 1, 3, 2],
];

const TOWN: Town = {
  grid: { width: 24, height: 24 },
  buildings: PLOTS.map(([type, level, x, y, width, height], id) => ({
    ...{ id, type, level, x, y, width, height },
    upgrading: false,
    staffed: 1,
  })),
  idle: 120,
  soldiers: 60,
  recruits: 20,
  starving: false,
};

/** A grown town behind the title. It is begun only once the form is on the screen. */
export function TitlePicture() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const scene = createTownScene(canvas.current, { tapped() {}, ghostMoved() {} });
    scene.setInsets({ top: 110, right: 0, bottom: 0, left: 0 });
    scene.show({ town: TOWN, buildMode: false, ghost: null, selected: null });
    return () => scene.destroy();
  }, []);
  return <canvas class="title-picture" ref={canvas} inert />;
}
