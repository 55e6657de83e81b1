/** Browser tests: a realm of their own, and a page that plays it by touch on a phone. */

import { test as base, type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import type {
  Building,
  BuildingType,
  City,
  CommandArguments,
  CommandName,
  CommandReply,
  ViewName,
  ViewQuery,
  ViewReply,
} from "../../src/base/api/types.ts";
import type { Point } from "../../src/base/canvas/geometry.ts";
import { cellToCanvas } from "../../src/town/scene/projection.ts";
import { tapDeliberately } from "./finger.ts";
import { lag } from "./lag.ts";
import { watchTravel } from "./reload.ts";
import { type Server, startServer } from "./server.ts";

export const PASSWORD = "sword and shield";
export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false };
/** What the browser logs while the server is stopping or out of reach. */
export const SERVER_DOWN = /net::ERR_|status of 503/;

const DRAG_STEPS = 6;

export class Game {
  /** Not localhost, so the page is in an insecure context, as on a home network. */
  readonly address: string;
  private token = "";
  private touches?: CDPSession;
  private readonly complaints: string[] = [];
  private readonly expected: RegExp[] = [];

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {
    this.address = `http://bogatyri.test:${server.port}/`;
    page.on("pageerror", (error) => this.complaints.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.complaints.push(`${message.text()} ${message.location().url}`);
    });
  }

  /** The browser logs each failed request as an error; a test that causes one says so here. */
  expectErrors(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  unexpectedErrors(): string[] {
    return this.complaints.filter((complaint) => !this.expected.some((pattern) => pattern.test(complaint)));
  }

  /** Founds a city behind the page's back. Commands and views work from then on. */
  async register(name = "Ilya"): Promise<void> {
    this.token = (await this.call<{ token: string }>("register", { name, password: PASSWORD })).token;
  }

  /** Lets commands and views work for a player who has registered through the page. */
  async login(name: string, password = PASSWORD): Promise<void> {
    this.token = (await this.call<{ token: string }>("login", { name, password })).token;
  }

  /** Opens the town, already signed in. Registers first, unless that is done. */
  async enter({ summary = false } = {}): Promise<void> {
    if (!this.token) await this.register();
    // Tests move the clock by hours, and each move would open the summary of an absence.
    if (!summary) {
      await this.page.addInitScript(() => {
        // Back can lead to the blank page, which has no storage.
        if (location.protocol !== "about:") localStorage.setItem("bogatyri.summary", "off");
      });
    }
    await tapDeliberately(this.page);
    const cookie = { name: "bogatyri", value: this.token, url: this.address, httpOnly: true };
    await this.page.context().addCookies([cookie]);
    const streaming = this.page.waitForResponse("**/api/v1/events");
    await this.page.goto(this.address);
    await streaming;
    await expect(this.canvas).toHaveAttribute("data-camera", /,/);
  }

  command<Name extends CommandName>(name: Name, args: CommandArguments<Name>): Promise<CommandReply<Name>> {
    return this.call(`commands/${name}`, args as object);
  }

  view<Name extends ViewName>(name: Name, query?: ViewQuery<Name>): Promise<ViewReply<Name>> {
    const pairs = Object.entries(query ?? {}).map(([key, value]) => `${key}=${value}`);
    return this.call(`views/${name}${query ? "?" : ""}${pairs.join("&")}`);
  }

  city(): Promise<City> {
    return this.view("city");
  }

  async advance(seconds: number): Promise<void> {
    await this.command("dev_advance", { seconds });
  }

  async building(type: BuildingType): Promise<Building> {
    const found = (await this.city()).buildings.find((building) => building.type === type);
    if (!found) throw new Error(`The town has no ${type}`);
    return found;
  }

  /** The town's or the map's, whichever is shown. */
  get canvas(): Locator {
    return this.page.locator(".game canvas");
  }

  get sheet(): Locator {
    return this.page.locator(".sheet");
  }

  /** What the panel announces. A part that is still loading is a status too, and is left out. */
  get status(): Locator {
    return this.sheet.getByRole("status").and(this.page.locator(":not(.awaited)"));
  }

  get popup(): Locator {
    return this.page.locator("dialog[open]");
  }

  /** A string must be the whole name. */
  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** The value beside a name in the open panel. */
  fact(name: string): Locator {
    return this.sheet.getByText(name, { exact: true }).locator("xpath=self::dt/following-sibling::dd");
  }

  async camera(): Promise<Point & { scale: number }> {
    const [x = 0, y = 0, scale = 1] =
      (await this.canvas.getAttribute("data-camera"))?.split(",").map(Number) ?? [];
    return { x, y, scale };
  }

  /** Waits for a glide to end. */
  async stillCamera(): Promise<Point & { scale: number }> {
    let last = await this.camera();
    for (;;) {
      await this.page.waitForTimeout(150);
      const next = await this.camera();
      if (JSON.stringify(next) === JSON.stringify(last)) return next;
      last = next;
    }
  }

  /** The middle of a cell of the town, on the screen. */
  async spotOf(cell: Point): Promise<Point> {
    const box = await this.canvas.boundingBox();
    if (!box) throw new Error("The town is not shown");
    const { x, y } = cellToCanvas(cell, await this.stillCamera(), box);
    return { x: box.x + x, y: box.y + y };
  }

  async tapCell(cell: Point): Promise<void> {
    const { x, y } = await this.spotOf(cell);
    await this.page.touchscreen.tap(x, y);
  }

  async tapBuilding(type: BuildingType): Promise<void> {
    const { x, y } = await this.building(type);
    await this.tapCell({ x: x + 1, y: y + 1 });
  }

  /** Puts down one finger for each stroke, moves them all together and lifts them. */
  async drag(...strokes: [from: Point, to: Point][]): Promise<void> {
    this.touches ??= await this.page.context().newCDPSession(this.page);
    for (let step = 0; step <= DRAG_STEPS; step++) {
      const touchPoints = strokes.map(([from, to], id) => ({
        id,
        x: from.x + ((to.x - from.x) * step) / DRAG_STEPS,
        y: from.y + ((to.y - from.y) * step) / DRAG_STEPS,
      }));
      await this.touches.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await this.touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Any route under the API's prefix; a POST if it has a body. */
  async call<Reply>(path: string, body?: object): Promise<Reply> {
    const headers = {
      "Content-Type": "application/json",
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
    };
    const init = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${this.server.port}/api/v1/${path}`, { headers, ...init });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }
}

/** `test.use({ flags: { serve: [...] } })` adds to the server's usual flags. Any console error fails the test. */
export const test = base.extend<{ flags: { serve?: string[] }; game: Game }>({
  flags: [{}, { option: true }],
  game: async ({ page, flags }, use) => {
    const server = await startServer(flags.serve);
    const game = new Game(page, server);
    await lag(page);
    await watchTravel(page);
    await tapDeliberately(page);
    await use(game);
    const errors = game.unexpectedErrors();
    await server.stop();
    expect(errors).toEqual([]);
  },
});

export { expect };
