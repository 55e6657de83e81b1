import { expect, test } from "@playwright/test";
import type { Point } from "../../src/base/canvas/geometry.ts";
import { Gestures } from "../../src/base/canvas/gestures.ts";

const at = (x: number, y = 0): Point => ({ x, y });

function listen(grabs = false): { gestures: Gestures; heard: string[] } {
  const heard: string[] = [];
  const note = (name: string) => (point: Point) => void heard.push(`${name} ${point.x},${point.y}`);
  const gestures = new Gestures({
    grab: () => (grabs ? note("carry") : null),
    tap: note("tap"),
    pan: note("pan"),
    fling: note("fling"),
    zoom: (about, factor) => note(`zoom ×${factor}`)(about),
  });
  return { gestures, heard };
}

test("a finger that barely moves taps", () => {
  const { gestures, heard } = listen();
  gestures.down(1, at(10, 10));
  gestures.move(1, at(14, 13), 10);
  gestures.up(1, 20);
  expect(heard).toEqual(["tap 10,10"]);
});

for (const [lifted, ending] of [
  [20, ["fling 2,0"]],
  [500, []],
] as const) {
  test(`a drag pans, and ${ending.length ? "flings if let go at speed" : "stops if it rested first"}`, () => {
    const { gestures, heard } = listen();
    gestures.down(1, at(0));
    gestures.move(1, at(20), 10);
    gestures.move(1, at(40), 20);
    gestures.up(1, lifted);
    expect(heard).toEqual(["pan 20,0", "pan 20,0", ...ending]);
  });
}

test("two fingers zoom about their middle and never tap", () => {
  const { gestures, heard } = listen();
  gestures.down(1, at(100));
  gestures.down(2, at(200));
  gestures.move(2, at(300), 10);
  gestures.up(2, 20);
  gestures.up(1, 30);
  expect(heard).toEqual(["pan 50,0", "zoom ×2 200,0"]);
});

test("the camera holds still while a thing is carried, even under a second finger", () => {
  const { gestures, heard } = listen(true);
  gestures.down(1, at(0));
  gestures.move(1, at(30), 10);
  gestures.down(2, at(200));
  gestures.move(2, at(300), 20);
  gestures.move(1, at(60), 30);
  gestures.up(1, 35);
  expect(heard).toEqual(["carry 30,0", "carry 60,0"]);
});

test("a cancelled touch does nothing", () => {
  const { gestures, heard } = listen();
  gestures.down(1, at(0));
  gestures.cancel(1);
  gestures.up(1, 10);
  expect(heard).toEqual([]);
});
