import { expect, test } from "@playwright/test";
import type { Surface } from "../../src/canvas/surface.ts";
import { TiledLayer } from "../../src/canvas/tiles.ts";

/** A canvas that notes the width at which each bitmap is copied to it. */
function fakeCanvas(width = 0, height = 0) {
  const copies: number[] = [];
  const canvas = { width, height, copies, getContext: () => context };
  const own = { canvas, drawImage: (...copy: number[]) => copies.push(copy[3] ?? 0) };
  const context = new Proxy(own, { get: (all, name) => Reflect.get(all, name) ?? (() => {}) });
  return canvas;
}

test("after a zoom the ground is baked a tile at a time, and the old tiles stand in meanwhile", () => {
  let clock = 0;
  Object.assign(globalThis, { document: { createElement: () => fakeCanvas() } });
  Object.assign(performance, { now: () => clock });
  try {
    const layer = new TiledLayer(() => {
      clock += 10;
    }, "green");
    const frame = (scale: number, zooming = false) => {
      const [canvas, before] = [fakeCanvas(512, 512), clock];
      const context = canvas.getContext() as unknown as Surface["context"];
      layer.draw({ context, scale, origin: { x: 0, y: 0 } }, zooming);
      return [(clock - before) / 10, canvas.copies.join(), layer.behind];
    };
    expect(frame(1)).toEqual([4, "256,256,256,256", false]);
    expect(frame(2, true)).toEqual([0, "512", false]);
    expect(frame(2)).toEqual([1, "256,512,512,512", true]);
    expect(frame(2)).toEqual([1, "256,256,512,512", true]);
    frame(2);
    expect(frame(2)).toEqual([1, "256,256,256,256", false]);
  } finally {
    Reflect.deleteProperty(globalThis, "document");
    Reflect.deleteProperty(performance, "now");
  }
});
