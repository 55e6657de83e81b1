/** Measures a scene from outside: the game has no code for it. docs/art.md gives the method. */
import type { Browser, Page } from "@playwright/test";

export const SECONDS = Number(process.env.PAN_SECONDS ?? 4);
/** CSS pixels a second at which the map's pan moves on to land that has not been drawn. */
export const DRIFT = 150;

export const say = (line: string): void => console.log(`client: ${line}`);

export interface Reading {
  readonly framesPerSecond: number;
  /** Milliseconds: the longest between two frames, and the processor's time for one. */
  readonly longestGap: number;
  readonly mainThread: number;
  readonly wholeBrowser: number;
}

export type Gesture = "pan" | "zoom";

interface Drawn {
  readonly frames: number;
  readonly seconds: number;
  readonly longestGap: number;
}

/**
 * Runs in the page, with the mouse's button down. Moves the pointer or the wheel before every frame, and
 * counts the frames in which the canvas was painted. A pan counts only those in which the view moved too.
 * The gesture goes by frames, not by the clock, so a busy machine does the same work in each frame as an idle one.
 */
function steer({ gesture, seconds, drift }: { gesture: Gesture; seconds: number; drift: number }) {
  const canvas = document.querySelector<HTMLCanvasElement>(".game canvas");
  const context = canvas?.getContext("2d");
  if (!canvas || !context) throw new Error("No scene is shown");
  let painted = false;
  context.drawImage = (...copy: unknown[]) => {
    painted = true;
    Reflect.apply(CanvasRenderingContext2D.prototype.drawImage, context, copy);
  };
  const [x, y] = [innerWidth / 2, innerHeight / 2];
  const act = (time: number): Event => {
    if (gesture === "zoom") {
      // In for a third of a second, a rest, out, a rest: it is at the rests that bitmaps are baked anew.
      const deltaY = time % 1 < 0.33 ? (time % 2 < 1 ? -15 : 15) : 0;
      return deltaY ? new WheelEvent("wheel", { clientX: x, clientY: y, deltaY }) : new Event("rest");
    }
    const clientX = x + 150 * Math.sin(time * 3) - drift * time;
    return new PointerEvent("pointermove", {
      pointerId: 1,
      buttons: 1,
      clientX,
      clientY: y + 110 * (Math.cos(time * 3) - 1) - drift * time * 0.4,
    });
  };
  return new Promise<Drawn>((resolve) => {
    const start = performance.now();
    let [frames, longestGap, last, camera] = [0, 0, start, canvas.dataset.camera];
    let [moved, step] = [false, 0];
    const frame = (): void => {
      const now = performance.now();
      if (painted && (moved || gesture === "zoom")) frames++;
      longestGap = Math.max(longestGap, now - last);
      if (step < seconds * 60) {
        canvas.dispatchEvent(act(step++ / 60));
        requestAnimationFrame(frame);
      } else {
        Reflect.deleteProperty(context, "drawImage");
        resolve({ frames, seconds: (now - start) / 1000, longestGap });
      }
      [painted, moved, last, camera] = [false, canvas.dataset.camera !== camera, now, canvas.dataset.camera];
    };
    requestAnimationFrame(frame);
  });
}

/** `drift` carries a pan on to new land, in CSS pixels a second. */
export async function measure(
  browser: Browser,
  page: Page,
  plan: { gesture: Gesture; seconds: number; drift: number },
): Promise<Reading> {
  const [ofPage, ofBrowser] = [
    await page.context().newCDPSession(page),
    await browser.newBrowserCDPSession(),
  ];
  await ofPage.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await ofPage.send("Performance.getMetrics");
    const { processInfo } = await ofBrowser.send("SystemInfo.getProcessInfo");
    return {
      main: metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN,
      whole: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  };
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  await page.mouse.move(width / 2, height / 2);
  await page.mouse.down();
  await page.mouse.move(width / 2 + 12, height / 2);

  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  const before = await spent();
  const { frames, seconds, longestGap } = await page.evaluate(steer, plan);
  const after = await spent();
  const trace: { traceEvents: { name: string }[] } = JSON.parse(String(await browser.stopTracing()));
  await page.mouse.up();
  await ofPage.detach();

  const composited = trace.traceEvents.filter(({ name }) => name === "DrawFrame").length;
  return {
    framesPerSecond: Math.min(frames, composited) / seconds,
    longestGap,
    mainThread: ((after.main - before.main) * 1000) / frames,
    wholeBrowser: ((after.whole - before.whole) * 1000) / frames,
  };
}
