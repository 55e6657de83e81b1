// Draws the home screen's icons from src/icon.svg, with Chromium. Run it after changing that file.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const RED = "#a52e1f";
// A launcher may cut a maskable icon down to a circle of 80%; iOS only rounds the corners.
const ICONS = [
  { name: "icon-192", size: 192, share: 1 },
  { name: "icon-512", size: 512, share: 1 },
  { name: "icon-maskable", size: 512, share: 0.78, ground: RED },
  { name: "icon-apple", size: 180, share: 0.88, ground: RED },
];

const source = new URL("../src/", import.meta.url);
const drawing = await readFile(new URL("icon.svg", source), "utf8");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage();
for (const { name, size, share, ground = "none" } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<style>html { background: ${ground} } svg { position: fixed; inset: 0; margin: auto; width: ${share * 100}% }</style>${drawing}`,
  );
  const path = fileURLToPath(new URL(`device/install/${name}.png`, source));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
