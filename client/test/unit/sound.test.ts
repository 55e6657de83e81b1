import { expect, test } from "@playwright/test";
import { mix, RATE } from "../../src/device/sound/instruments.ts";
import { TUNES } from "../../src/device/sound/tunes.ts";

const peakOf = (samples: Float32Array): number =>
  samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

test("every tune is short, audible, unclipped and free of clicks at its ends", () => {
  for (const [name, strokes] of Object.entries(TUNES)) {
    const samples = mix(strokes());
    expect(samples.length / RATE, name).toBeLessThan(name === "alarm" ? 2 : 1.3);
    expect(peakOf(samples), name).toBeGreaterThan(0.08);
    expect(peakOf(samples), name).toBeLessThan(0.7);
    expect(peakOf(samples.subarray(0, 2)) + peakOf(samples.subarray(-2)), name).toBeLessThan(0.005);
  }
});

test("a tap is the quietest, and an alarm the loudest", () => {
  const energy = Object.entries(TUNES)
    .map(([name, strokes]) => ({ name, sum: mix(strokes()).reduce((sum, each) => sum + each * each, 0) }))
    .sort((a, b) => a.sum - b.sum);
  expect([energy[0]?.name, energy.at(-1)?.name]).toEqual(["tap", "alarm"]);
});
