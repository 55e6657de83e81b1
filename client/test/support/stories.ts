import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder for `--balance` in which the built-in stories have these opening journeys. */
export function storiesWith(openings: Readonly<Record<string, number>>): string {
  const builtIn = readFileSync(new URL("../../../balance/journeys.csv", import.meta.url), "utf8");
  const names = builtIn
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.slice(0, line.indexOf(",")));
  const folder = mkdtempSync(join(tmpdir(), "bogatyri-stories-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const lines = names.map((name) => `${name},${openings[name] ?? "none"}`);
  writeFileSync(join(folder, "journeys.csv"), ["journey,opening", ...lines].join("\n"));
  return folder;
}
