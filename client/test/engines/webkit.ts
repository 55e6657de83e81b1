/** WebKitGTK's MiniBrowser on a virtual screen, through Selenium. Its driver has a mouse and no touch. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { deadEnd, type Engine, PHONE, type Setting } from "./engine.ts";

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

/** Starts a program. `ended` rejects if it cannot start or ends, for racing with what it should do. */
function background(program: string, words: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit").then(() => Promise.reject(new Error(`${program} has ended`)));
  const over = ended.catch(() => {});
  function stop(): Promise<void> {
    child.kill();
    return over;
  }
  return { output: child.stdout, ended, stop };
}

async function freePort(): Promise<number> {
  const { port, close } = await deadEnd();
  close();
  return port;
}

export async function webkit({ home, proxy }: Setting): Promise<Engine> {
  await mkdir(join(home, ".config/gtk-3.0"), { recursive: true });
  await writeFile(join(home, ".config/gtk-3.0/gtk.css"), NARROW_TOOLBAR);
  const env = { PATH: process.env.PATH, HOME: home, NO_AT_BRIDGE: "1", ...NO_GPU };
  const screen = background(
    "Xvfb",
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1000x24"],
    env,
  );
  const [display] = await Promise.race([once(screen.output, "data"), screen.ended]);
  const port = await freePort();
  const program = process.env.WEBKIT_DRIVER ?? "WebKitWebDriver";
  const service = background(program, [`--port=${port}`], { ...env, DISPLAY: `:${Number(String(display))}` });
  const stop = () => service.stop().then(screen.stop);
  try {
    const address = `http://127.0.0.1:${port}`;
    await Promise.race([expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 }), service.ended]);
    const elsewhere = `127.0.0.1:${proxy}`;
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address)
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
