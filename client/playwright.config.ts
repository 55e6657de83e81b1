import { defineConfig } from "@playwright/test";

/** Chromium draws its own toolbar as web pages, for every window, which costs more than a short test does. */
const OWN_PAGES = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Chromium heeds only the last `--disable-features`, so it must repeat what Playwright's own switches off. */
const UNSTEADY = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BoundaryEventDispatchTracksNodeRemoval",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "RenderDocument",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

export default defineConfig({
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  projects: [
    { name: "unit", testDir: "test/unit" },
    { name: "engines", testDir: "test/engines", timeout: 180_000 },
    { name: "api", testDir: "test/api" },
    {
      name: "browser",
      testDir: "test/browser",
      use: {
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
        locale: "en-GB",
        contextOptions: { reducedMotion: "reduce" },
        actionTimeout: 15_000,
        screenshot: "only-on-failure",
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
          // Under any name but localhost, plain HTTP is an insecure context, as on a home network.
          args: [
            "--host-resolver-rules=MAP bogatyri.test 127.0.0.1",
            "--no-proxy-server",
            "--disable-quic",
            "--disable-gpu",
            "--audio-buffer-size=8192",
            `--disable-features=${[...OWN_PAGES, ...UNSTEADY]}`,
          ],
        },
      },
    },
  ],
});
