import { expect, test } from "@playwright/test";
import { FIRST_SIGHT } from "../../src/base/canvas/frames.ts";
import type { Surface } from "../../src/base/canvas/surface.ts";
import { TiledLayer, type TiledPicture } from "../../src/base/canvas/tiles.ts";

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
  Object.defineProperty(performance, "now", { value: () => clock, configurable: true });
  try {
    const layer = new TiledLayer({
      *paint() {
        yield;
        clock += 10;
      },
      sketch() {
        throw new Error("The old tiles cover the view, and need no sketch under them");
      },
    });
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

/** A layer whose every tile takes three steps of 2 ms, seen through a canvas one tile in size. */
function withSlowLayer(
  use: (layer: TiledLayer, frame: (x: number, tiles?: number) => string) => void,
  isKnown?: TiledPicture["isKnown"],
): void {
  let clock = 0;
  let steps: string[] = [];
  Object.assign(globalThis, { document: { createElement: () => fakeCanvas() } });
  Object.defineProperty(performance, "now", { value: () => clock, configurable: true });
  const layer = new TiledLayer({
    *paint({ origin }) {
      for (let step = 0; step < 3; step++) {
        if (step > 0) yield;
        clock += 2;
        steps.push(`${-origin.x / 256}:${-origin.y / 256}`);
      }
    },
    sketch: () => steps.push("sketch"),
    isKnown,
  });
  try {
    use(layer, (x, tiles = 1) => {
      steps = [];
      const context = fakeCanvas(256 * tiles, 256).getContext() as unknown as Surface["context"];
      layer.draw({ context, scale: 1, origin: { x: -x, y: 0 } }, false);
      return steps.join(" ");
    });
  } finally {
    Reflect.deleteProperty(globalThis, "document");
    Reflect.deleteProperty(performance, "now");
  }
}

test("a pan bakes only the ground that it is heading for, a few steps in a frame", () => {
  withSlowLayer((_, frame) => {
    expect(frame(10)).toBe("0:0 0:0 0:0 1:0 1:0 1:0");
    expect([20, 30, 40, 50].map((x) => frame(x))).toEqual(["2:0 2:0", "2:0", "", ""]);
    expect(frame(260)).toBe("3:0 3:0");
  });
});

test("a first picture that takes long is spread over frames, with a sketch for the rest", () => {
  const inTime = Math.ceil(FIRST_SIGHT / 6);
  withSlowLayer((layer, frame) => {
    const next = () => {
      const steps = frame(0, inTime + 3);
      return [steps.match(/\d+:0/g)?.length, steps.endsWith("sketch"), layer.behind, layer.wasWhole];
    };
    expect(next()).toEqual([inTime * 3, true, true, false]);
    expect(next()).toEqual([3 * 3, false, false, true]);
  });
});

test("a change to a part of the picture bakes that part again, from the start, and no other", () => {
  withSlowLayer((layer, frame) => {
    frame(1);
    layer.outdate(({ left }) => left === 256);
    expect([frame(2), layer.behind]).toEqual(["1:0 1:0", true]);
    layer.outdate(({ left }) => left === 256);
    expect([3, 4, 5].map((x) => frame(x))).toEqual(["1:0 1:0", "1:0", ""]);
    expect(layer.behind).toBe(false);
  });
});

test("ground that is not known yet is sketched, asks for no frames, and is baked whole once it is known", () => {
  let knownTo = 0;
  withSlowLayer(
    (layer, frame) => {
      expect([frame(10), layer.behind]).toEqual(["sketch", false]);
      knownTo = 256;
      expect([frame(10), layer.behind]).toEqual(["0:0 0:0 0:0 sketch", false]);
      knownTo = 512;
      expect(frame(10)).toBe("1:0 1:0 1:0");
      expect(frame(20), "nor is it baked ahead of a pan").toBe("");
    },
    ({ right }) => right <= knownTo,
  );
});
