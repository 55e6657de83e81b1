/** What a page sounds. */
import type { Page } from "@playwright/test";
import { mix } from "../../src/device/sound/instruments.ts";
import { TUNES } from "../../src/device/sound/tunes.ts";

type Listening = typeof globalThis & { heard: Float32Array[] };

/** Enough of a tune to tell it from the others. */
const PROBE = 700;

/** Call it before the page loads. It gives a function that names the tunes which have been played to their end. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const heard: Float32Array[] = [];
    Object.assign(globalThis, { heard });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      this.onended = () => this.buffer && heard.push(this.buffer.getChannelData(0));
      start.call(this);
    };
  });
  const known = Object.entries(TUNES).map(([name, strokes]) => ({ name, samples: mix(strokes()) }));
  return async () => {
    const marks = await page.evaluate(
      (probe) =>
        (globalThis as Listening).heard.map((samples) => ({
          length: samples.length,
          sample: samples[probe] ?? 0,
        })),
      PROBE,
    );
    return marks.map(
      ({ length, sample }) =>
        known.find(
          ({ samples }) => samples.length === length && Math.abs((samples[PROBE] ?? 0) - sample) < 1e-5,
        )?.name ?? "unknown",
    );
  };
}
