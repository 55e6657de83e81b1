/** WebKitGTK's MiniBrowser on a virtual screen, through Selenium. Its driver has a mouse and no touch. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { type Engine, PHONE, type Setting } from "./engine.ts";

/** With its usual toolbar, the window is no narrower than 447 px. */
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }";

const NO_GPU = {
  LIBGL_ALWAYS_SOFTWARE: "1",
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
};

/** Safari gives a pressed button no focus. WebKitGTK does. */
const AS_SAFARI = `addEventListener("mousedown", (event) => {
  if (!event.target.closest("button")) return;
  event.preventDefault();
  document.activeElement?.blur();
})`;

async function virtualScreen(): Promise<{ display: string; close(): Promise<unknown> }> {
  const child = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1000x24"]);
  const closed = once(child, "close");
  const ended = closed.then(() => Promise.reject(new Error("Xvfb ended before it had a display")));
  const [number] = await Promise.race([once(child.stdout, "data"), ended]);
  return {
    display: `:${Number(String(number))}`,
    close() {
      child.kill();
      return closed;
    },
  };
}

export async function webkit({ home, proxy }: Setting): Promise<Engine> {
  await mkdir(join(home, ".config/gtk-3.0"), { recursive: true });
  await writeFile(join(home, ".config/gtk-3.0/gtk.css"), NARROW_TOOLBAR);
  const screen = await virtualScreen();
  const service = new DriverService.Builder(
    process.env.WEBKIT_DRIVER ?? "/usr/bin/WebKitWebDriver",
  ).setLoopback(true);
  const port = await findFreePort("127.0.0.1");
  const running = service
    .setPort(port)
    .addArguments(`--port=${port}`)
    .setEnvironment({ HOME: home, DISPLAY: screen.display, NO_AT_BRIDGE: "1", ...NO_GPU })
    .build();
  const stop = () => Promise.all([running.kill(), screen.close()]);
  try {
    const elsewhere = `127.0.0.1:${proxy}`;
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await running.start())
      .withCapabilities({
        browserName: "MiniBrowser",
        proxy: { proxyType: "manual", httpProxy: elsewhere, sslProxy: elsewhere, noProxy: ["127.0.0.1"] },
      })
      .build();
    const window = driver.manage().window();
    const toolbar = await driver.executeScript<number>("return outerHeight - innerHeight");
    await window.setRect({ width: PHONE.width, height: PHONE.height + toolbar });
    return {
      async open(address) {
        await driver.get(address);
        await driver.executeScript(AS_SAFARI);
      },
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      tap: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
