// The solo site's tests. They need what `make solo` builds, so `make test-solo` runs them.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

const use = tests.projects?.find(({ name }) => name === "browser")?.use ?? {};

export default defineConfig({
  ...tests,
  outputDir: "../../test-results/solo",
  projects: [{ name: "solo", use }],
});
