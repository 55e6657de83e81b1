/** The game's instruments, computed sample by sample. */

/** Samples a second. */
export const RATE = 32_000;

/** A sound's samples, from −1 to 1. */
export type Wave = Float32Array<ArrayBuffer>;

const TURN = 2 * Math.PI;
/** So that nothing starts or stops with a click. */
const EDGE_SECONDS = 0.002;
const TAIL_SHARE = 0.25;

function wave(seconds: number, sample: (time: number, index: number) => number): Wave {
  const samples = new Float32Array(Math.round(seconds * RATE));
  for (let index = 0; index < samples.length; index++) {
    const time = index / RATE;
    const edges = Math.min(1, time / EDGE_SECONDS, (seconds - time) / (seconds * TAIL_SHARE));
    samples[index] = sample(time, index) * edges;
  }
  return samples;
}

/** The same hiss each time, so that a tune never varies. */
function hiss(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 1_073_741_824 - 1;
  };
}

/** A way in which a body rings: its pitch as a multiple of the note, its loudness, and the share of the time that it lasts. */
type Mode = readonly [ratio: number, level: number, life: number];

function struck(hertz: number, seconds: number, modes: readonly Mode[]): Wave {
  const ringing = modes.filter(([ratio]) => hertz * ratio < RATE / 2);
  return wave(seconds, (time) => {
    let sum = 0;
    for (const [ratio, level, life] of ringing) {
      sum += level * Math.sin(TURN * hertz * ratio * time) * Math.exp((-5 * time) / (seconds * life));
    }
    return sum;
  });
}

/** A knock on a dry plank. */
export const wood = (hertz: number): Wave =>
  struck(hertz, 0.11, [
    [1, 0.6, 1],
    [2.57, 0.28, 0.45],
    [4.6, 0.12, 0.2],
  ]);

/** A church bell: the hum an octave below, the minor third, and a twin of the note that beats against it. */
export const bell = (hertz: number, seconds = 1.1): Wave =>
  struck(hertz, seconds, [
    [0.5, 0.14, 1.3],
    [1, 0.3, 1],
    [1.004, 0.12, 1],
    [1.19, 0.1, 0.6],
    [2, 0.22, 0.55],
    [3.01, 0.08, 0.3],
    [4.13, 0.04, 0.15],
  ]);

/** A harness bell, or a coin. */
export const jingle = (hertz: number): Wave =>
  struck(hertz, 0.26, [
    [1, 0.55, 1],
    [1.51, 0.25, 0.7],
    [2.32, 0.15, 0.4],
  ]);

/** A plucked string, whose higher overtones die first. */
export const gusli = (hertz: number, seconds = 0.7): Wave =>
  struck(hertz, seconds, [
    [1, 0.45, 1],
    [2, 0.27, 0.7],
    [3, 0.15, 0.5],
    [4.01, 0.07, 0.35],
    [6.02, 0.04, 0.2],
    [7.03, 0.02, 0.15],
  ]);

/** A hand drum. Its overtone and slap carry it on a phone's speaker, which has no bass. */
export function drum(hertz: number): Wave {
  const slap = hiss();
  return wave(0.24, (time) => {
    const phase = TURN * hertz * (time + 0.02 * (1 - Math.exp(-40 * time)));
    const skin = 0.55 * Math.sin(phase) + 0.3 * Math.sin(2.3 * phase) * Math.exp(-14 * time);
    return skin * Math.exp(-16 * time) + 0.14 * slap() * Math.exp(-90 * time);
  });
}

const HORN_OVERTONES = [0.34, 0.27, 0.18, 0.1, 0.06, 0.03];

/** A herdsman's horn: it slides up to the note, and brightens as it swells. */
export function horn(hertz: number, seconds: number): Wave {
  return wave(seconds, (time) => {
    const breath = 1 - Math.exp(-28 * time);
    const drift = 0.002 * Math.exp(-30 * time) + 0.0001 * Math.sin(TURN * 5.5 * time);
    const phase = TURN * hertz * (time + drift);
    return HORN_OVERTONES.reduce(
      (sum, level, i) => sum + level * breath ** (i + 1) * Math.sin((i + 1) * phase),
      0,
    );
  });
}

/** When it starts, in seconds, what sounds, and how loudly. */
export type Stroke = readonly [at: number, sound: Wave, level: number];

export function mix(strokes: readonly Stroke[]): Wave {
  const start = (at: number): number => Math.round(at * RATE);
  const whole = new Float32Array(Math.max(...strokes.map(([at, sound]) => start(at) + sound.length)));
  for (const [at, sound, level] of strokes) {
    const part = whole.subarray(start(at));
    sound.forEach((sample, index) => {
      part[index] = (part[index] ?? 0) + sample * level;
    });
  }
  return whole;
}
