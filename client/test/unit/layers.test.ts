import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";

const inClient = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs the lint of layers on files, each of which imports those listed. */
function lint(files: Record<string, string[]>): { status: number | null; stdout: string } {
  const cwd = test.info().outputPath();
  for (const [name, imports] of Object.entries(files)) {
    const path = join(cwd, "src", `${name}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      imports.map((each, n) => `import type * as m${n} from "../../${each}.ts";\n`).join(""),
    );
  }
  const rules = ["--config", inClient(".dependency-cruiser.cjs")];
  const { status, stdout } = spawnSync(inClient("node_modules/.bin/depcruise"), [...rules, "src"], {
    cwd,
    encoding: "utf8",
  });
  return { status, stdout: stripVTControlCharacters(stdout) };
}

const SOUND = { "base/ui/a": [], "town/farm/a": ["base/ui/a"], "war/map/a": ["town/farm/a"] };

test("imports that lead downwards pass", () => {
  expect(lint(SOUND)).toMatchObject({ status: 0, stdout: expect.stringContaining("2 dependencies") });
});

test("an import upwards, a ring of folders and a folder in no layer each fail", () => {
  const { status, stdout } = lint({
    ...SOUND,
    "base/api/a": ["people/chat/a"],
    "people/chat/a": [],
    // No file of these is in a cycle, but their folders are.
    "help/one/a": ["help/two/b"],
    "help/two/a": ["help/three/b"],
    "help/three/a": ["help/one/b", "stray/folder/a"],
    "help/one/b": [],
    "help/two/b": [],
    "help/three/b": [],
    "stray/folder/a": [],
  });
  expect(status).toBeGreaterThan(0);
  expect(stdout).toContain("base-imports-a-higher-layer: src/base/api/a.ts");
  expect(stdout).toContain("cycle-between-folders: src/help/one");
  expect(stdout).toContain("folder-in-no-layer: src/help/three/a.ts");
});
