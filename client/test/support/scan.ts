/** Reads QR codes as a phone would, with zbar. */
import { execFileSync } from "node:child_process";

export const scan = (picture: Buffer): string =>
  execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input: picture }).toString().trim();

/** Reads one that is drawn in half blocks, light on dark, among other lines. */
export function scanPrinted(output: string): string {
  const scale = 4;
  const rows = output
    .split("\n")
    .filter((line) => line.startsWith("█"))
    .flatMap((line) =>
      ["█▀", "█▄"].map((light) => [...line].map((half) => (light.includes(half) ? 255 : 0))),
    );
  const grow = <Item>(items: Item[]) => items.flatMap((item) => Array<Item>(scale).fill(item));
  const head = `P5 ${(rows[0]?.length ?? 0) * scale} ${rows.length * scale} 255\n`;
  return scan(Buffer.concat([Buffer.from(head), Buffer.from(grow(rows).flatMap(grow))]));
}
