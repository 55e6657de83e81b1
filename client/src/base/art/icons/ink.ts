/** SVG markup in the game's brown ink, for icons and ornament. */
import { palette } from "../palette.ts";

export const OUTLINE = 1.3;
export const DETAIL = 0.8;

const inked = (fill: string, width: number, ink: string): string =>
  width > 0 ? `fill="${fill}" stroke="${ink}" stroke-width="${width}"` : `fill="${fill}"`;

export const shape = (path: string, fill: string, width = OUTLINE): string =>
  `<path d="${path}" ${inked(fill, width, palette.ink)}/>`;

export const stroke = (path: string, width = DETAIL, ink: string = palette.ink): string =>
  `<path d="${path}" ${inked("none", width, ink)}/>`;

/** A thick line with an outline: a shaft, a handle, a bow. */
export const rod = (path: string, colour: string, width = 2): string =>
  stroke(path, width + 2) + stroke(path, width, colour);

export const disc = (x: number, y: number, radius: number, fill: string, width = OUTLINE): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" ${inked(fill, width, palette.ink)}/>`;

export const placed = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join("")}</g>`;

export const times = (count: number, part: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index)).join("");

export function svgUrl(width: number, height: number, parts: readonly string[]): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="round" stroke-linecap="round">`;
  return `data:image/svg+xml,${encodeURIComponent(`${svg}${parts.join("")}</svg>`)}`;
}
