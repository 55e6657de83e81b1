import { soundIsOn } from "../../base/state/preferences.ts";
import { mix, RATE } from "./instruments.ts";
import { TUNES, type Tune } from "./tunes.ts";

/** One cause often has several signs, such as a click and the panel that it opens. */
const REPEAT_MS = 120;

let context: AudioContext | undefined;
const buffers = new Map<Tune, AudioBuffer>();
const playedAt = new Map<Tune, number>();

/** Call it during a gesture: a browser lets a page sound only after one, and warns of an earlier try. */
export function wakeSpeaker(): void {
  if (!soundIsOn.peek() || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false)
    return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

export function restSpeaker(): void {
  context?.close().catch(() => {});
  context = undefined;
}

function bufferOf(tune: Tune): AudioBuffer {
  const samples = mix(TUNES[tune]());
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(tune, buffer);
  return buffer;
}

/** Does nothing while the sound is off, or before the first gesture. */
export function play(tune: Tune): void {
  const now = performance.now();
  if (!context || now - (playedAt.get(tune) ?? -REPEAT_MS) < REPEAT_MS) return;
  playedAt.set(tune, now);
  // A phone stops the sound of a page that it hides. What is started then would all burst out later.
  if (context.state !== "running" && !navigator.userActivation?.isActive) return;
  const source = new AudioBufferSourceNode(context, { buffer: buffers.get(tune) ?? bufferOf(tune) });
  source.connect(context.destination);
  source.start();
}
