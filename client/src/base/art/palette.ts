/** The game's colours. Each is `#rrggbb`; a translucent one is `#rrggbbaa`. */
export const palette = {
  ink: "#3a2216",
  log: "#dfa456",
  timber: "#a86a34",
  bark: "#7a4526",
  red: "#c23b26",
  rust: "#dd7f30",
  teal: "#2f8578",
  blue: "#33608f",
  gold: "#f3bb35",
  cream: "#fbefd0",
  white: "#fffaf0",
  straw: "#e9c25c",
  stone: "#cfc6b4",
  steel: "#b9c7cf",
  iron: "#66737f",
  skin: "#f6cfa2",
  grass: "#a9b455",
  meadow: "#7f9a48",
  leaf: "#5c8a44",
  fir: "#2e6047",
  soil: "#a8742f",
  road: "#e8cf94",
  water: "#4f9bb0",
  shade: "#4a2a4a",
  sunlight: "#fff3c4",
} as const;

export const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
const hex = (value: number): string => Math.round(value).toString(16).padStart(2, "0");

/** `from` moved a share of the way to `to`; it keeps its own opacity. */
export function mix(from: string, to: string, share: number): string {
  const start = Number.parseInt(from.slice(1, 7), 16);
  const end = Number.parseInt(to.slice(1, 7), 16);
  // The leading 1 keeps the zeros that follow it.
  let mixed = 1 << 24;
  for (let bit = 0; bit < 24; bit += 8) {
    const value = (start >> bit) & 255;
    mixed += Math.round(value + (((end >> bit) & 255) - value) * share) << bit;
  }
  return `#${mixed.toString(16).slice(1)}${from.slice(7)}`;
}

export const shade = (colour: string, share = 0.3): string => mix(colour, palette.shade, share);
export const light = (colour: string, share = 0.3): string => mix(colour, palette.sunlight, share);
export const translucent = (colour: string, opacity: number): string =>
  colour.slice(0, 7) + hex(opacity * 255);

/** The colour in a famine: drained to the grey of dust, with the ink left as dark as it was. */
export function wither(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  return mix(colour, `#${hex(brightness * 0.94)}${hex(brightness * 0.82)}${hex(brightness * 0.78)}`, 0.78);
}
