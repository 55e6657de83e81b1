/** The system's Firefox, headless and by touch, through Puppeteer and WebDriver BiDi. */
import { launch } from "puppeteer-core";
import { type Engine, PHONE, type Setting } from "./engine.ts";

/** Milliseconds. On a busy machine a tap would otherwise become a long press. */
const PATIENCE = 60_000;

const TOUCH = {
  "dom.w3c_touch_events.enabled": 1,
  "apz.max_tap_time": PATIENCE,
  "ui.click_hold_context_menus.delay": PATIENCE,
  "ui.useOverlayScrollbars": 1,
};

/** Puppeteer's own profile turns off updates, telemetry's upload and the lists of unsafe sites. */
const offline = (proxy: number) => ({
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": proxy,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": proxy,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
});

export async function firefox({ home, proxy }: Setting): Promise<Engine> {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    env: { ...process.env, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...TOUCH, ...offline(proxy) },
    defaultViewport: PHONE,
    timeout: PATIENCE,
  });
  const page = await browser.newPage();
  return {
    open: async (address) => void (await page.goto(address)),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
