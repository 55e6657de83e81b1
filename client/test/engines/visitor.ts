/** Plays the page in any engine by real taps, and audits what it shows. */
import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import type { Point } from "../../src/base/canvas/geometry.ts";
import { NO_INSETS, speak } from "../support/audit.ts";
import { MINUTE, stampPresses } from "../support/finger.ts";
import { layoutFaults } from "../support/layout-faults.ts";
import type { Engine } from "./engine.ts";

const POLLING = { intervals: [50], timeout: 20_000 };

/** Runs in the page. */
function collectErrors(): void {
  const errors: string[] = [];
  Object.assign(window, { errors });
  console.error = (...words: unknown[]) => errors.push(words.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(`Refused: ${blockedURI}`));
}

/** Runs in the page. Gives the middle of a control that is ready for a tap, or says why it is not. */
async function aimAt(selector: string): Promise<Point | string> {
  const control = document.querySelector(selector);
  if (!control) return "absent";
  if (control.matches("[aria-disabled=true]")) return "grey";
  const middle = (): Point => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  if (control.closest(".sheet-body, form")) control.scrollIntoView({ block: "nearest" });
  const before = middle();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const { x, y } = middle();
  if (x !== before.x || y !== before.y) return "moving";
  const hit = document.elementFromPoint(x, y);
  return control.contains(hit) ? { x, y } : `under ${hit?.outerHTML.slice(0, 80)}`;
}

/** Runs in the page. Whatever slides or fades in is put where it will end. */
function settle(): void {
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
}

/** Runs in the page. A blank or a flat canvas has one. */
function countColours(): number {
  const canvas = document.querySelector("canvas");
  const row = canvas?.getContext("2d")?.getImageData(0, canvas.height / 2, canvas.width, 1);
  return new Set(new Uint32Array(row?.data.buffer ?? new ArrayBuffer(0))).size;
}

export class Visitor {
  constructor(private readonly engine: Engine) {}

  run<Given extends unknown[], Value>(
    code: (...given: Given) => Value,
    ...given: Given
  ): Promise<Awaited<Value>> {
    return this.engine.evaluate(`(${code})(...${JSON.stringify(given)})`);
  }

  async open(address: string): Promise<void> {
    await this.engine.open(address);
    await this.run(collectErrors);
    await this.run(stampPresses, MINUTE);
  }

  /** What has gone wrong in the page since it was opened. */
  errors(): Promise<string[]> {
    return this.engine.evaluate("window.errors");
  }

  async sees(selector: string, words = ""): Promise<void> {
    const read = (where: string) => document.querySelector(where)?.textContent ?? null;
    await expect
      .poll(() => this.run(read, selector), { message: selector, ...POLLING })
      .toEqual(expect.stringContaining(words));
  }

  async seesPicture(): Promise<void> {
    await expect.poll(() => this.run(countColours), POLLING).toBeGreaterThan(50);
  }

  /** Gives the spot that it tapped. */
  async tap(selector: string): Promise<Point> {
    let spot = { x: 0, y: 0 };
    await expect(async () => {
      const aim = await this.run(aimAt, selector);
      if (typeof aim === "string") throw new Error(`${selector} is ${aim}`);
      spot = aim;
    }).toPass(POLLING);
    await this.engine.tap(spot);
    return spot;
  }

  /** Taps each control in turn, by the name that the quests' pointer knows it by. */
  async follow(...guides: string[]): Promise<void> {
    for (const guide of guides) await this.tap(`[data-guide=${guide}]`);
  }

  async fill(selector: string, text: string): Promise<void> {
    await this.tap(selector);
    await expect.poll(() => this.run((field) => document.activeElement?.matches(field), selector)).toBe(true);
    await this.engine.type(text);
  }

  /** In both languages, once `awaited` is shown. With SHOTS=1 it also leaves a picture among the results. */
  async audit(screen: string, awaited: string): Promise<void> {
    await this.sees(`body:not(:has(.loading)) ${awaited}`);
    await this.run(settle);
    for (const language of ["ru", "en"]) {
      await this.run(speak, language);
      expect.soft(await this.run(layoutFaults, NO_INSETS), `${screen}, ${language}`).toEqual([]);
    }
    if (process.env.SHOTS) await this.photograph(screen);
  }

  async photograph(name: string): Promise<void> {
    await writeFile(test.info().outputPath(`${name}.png`), await this.engine.screenshot());
  }
}
