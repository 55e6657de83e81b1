/** Importing this installs the game's features in the test's own process, with their words and remedies. */
import { register } from "node:module";
import type { Feature } from "../../src/base/features/feature.ts";
import { install } from "../../src/base/features/registry.tsx";

const SKIP_STYLES = `export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);`;

register(`data:text/javascript,${encodeURIComponent(SKIP_STYLES)}`);

export const FEATURES: readonly Feature[] = Object.values(await import("../../src/shell/features.ts"));

install(FEATURES);
