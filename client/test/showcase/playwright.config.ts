// The benchmark and the README's pictures. Both play the real game, but neither is among the tests.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

const use = tests.projects?.find(({ name }) => name === "browser")?.use ?? {};

export default defineConfig({
  reporter: "list",
  outputDir: "../../test-results/showcase",
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 30_000 },
  use: { ...use, actionTimeout: 30_000, screenshot: "off" },
  projects: [
    { name: "bench", testMatch: ["bench.ts", "slow-phone.ts"] },
    { name: "solo", testMatch: "solo-bench.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
  ],
});
