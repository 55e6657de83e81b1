import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

/** Styles that esbuild cannot rewrite for an older browser, and the first versions that have them. */
const FIRST_VERSIONS = {
  ":has(": { chrome: 105, firefox: 121, safari: 15.4 },
  "@container": { chrome: 105, firefox: 110, safari: 16 },
  dvh: { chrome: 108, firefox: 101, safari: 15.4 },
  subgrid: { chrome: 117, firefox: 71, safari: 16 },
  "color-mix(": { chrome: 111, firefox: 113, safari: 16.2 },
};

const at = (path: string): URL => new URL(`../../${path}`, import.meta.url);
const read = (path: string): string => readFileSync(at(path), "utf8");

test("the browsers that the bundle targets have what its styles use", () => {
  const sheets = readdirSync(at("src"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".css"),
  );
  const styles = sheets.map((name) => read(`src/${name}`)).join();
  const used = Object.entries(FIRST_VERSIONS).filter(([feature]) => styles.includes(feature));
  expect(used.length).toBeGreaterThan(0);
  for (const [feature, versions] of used) {
    for (const [browser, first] of Object.entries(versions)) {
      const target = new RegExp(`"${browser}([\\d.]+)"`).exec(read("scripts/build.mjs"))?.[1];
      expect(Number(target), `${feature} in ${browser}`).toBeGreaterThanOrEqual(first);
    }
  }
});
