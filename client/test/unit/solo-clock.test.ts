import { expect, test } from "@playwright/test";
import { clockAt, LONGEST_ABSENCE, wound } from "../../src/device/solo/worker/clock.ts";

const START = clockAt(1_000_000, 500, false);

test("many short looks at the clock add up to one long one", () => {
  let clock = START;
  for (let ms = 0; ms <= 60_010; ms += 17) clock = wound(clock, START.wall + ms, 6);
  expect(clock.game).toBe(500 + 360);
});

test("it waits at the horizon, and what lay beyond is lost", () => {
  const back = wound(START, START.wall + 1e10, 20);
  expect(back.game).toBe(500 + LONGEST_ABSENCE);
  expect(wound({ ...back, horizon: 1e9 }, back.wall + 1000, 20).game).toBe(back.game + 20);
});

test("a calendar that is set back neither turns the game back nor stops it", () => {
  const back = wound(START, 0, 20);
  expect(back.game).toBe(500);
  expect(wound(back, 1000, 20).game).toBe(520);
});

test("a pause counts for nothing", () => {
  const paused = wound({ ...START, paused: true }, START.wall + 1e6, 20);
  expect(wound({ ...paused, paused: false }, paused.wall + 1000, 20).game).toBe(520);
});
