import type { Page } from "@playwright/test";
import { rideThrough, rideUntil } from "../support/journeys.ts";
import "../support/features.ts";
import type { CommandName } from "../../src/base/api/types.ts";
import { commandTitle } from "../../src/base/i18n/intents.ts";
import { fellow, say } from "../support/company.ts";
import { middleOf, tapAgain } from "../support/finger.ts";
import { type Game, PASSWORD } from "../support/game.ts";
import { buildMarket } from "../support/market.ts";
import { admin } from "../support/moderation.ts";
import { type Company, follow, furnish, named, WAY_TO } from "../support/panels.ts";
import { expect, type Relay, test } from "../support/relay.ts";

test.use({ flags: { serve: ["--seed", "1"] } });

const TIMEOUT_MS = 15_000;
const bar = (page: Page) => page.locator(".connection-bar");
const notice = (page: Page) => page.locator(".notice");
const texts = async (game: Game) =>
  (await game.view("chat", { channel: "world" })).messages.map(({ text }) => text);
const houses = async (game: Game) => (await game.city()).buildings.filter(({ type }) => type === "house");

/** Runs the page's clock on until the value is as wanted. */
function hasten<Value>(page: Page, value: () => Value | Promise<Value>) {
  return expect.poll(() => page.clock.fastForward(400).then(value), { intervals: [15], timeout: 20_000 });
}

/** Gives a function that lists every notice that has been shown. */
async function recordNotices(page: Page): Promise<() => Promise<string[]>> {
  const shown = await page.locator(".notices").evaluateHandle((box) => {
    const all: string[] = [];
    new MutationObserver(() => all.push(box.textContent ?? "")).observe(box, { childList: true });
    return all;
  });
  return () => shown.jsonValue();
}

interface Step {
  readonly story: "town" | "road" | "war" | "people";
  /** From the bare town to the button that sends it. */
  readonly way: string[];
  /** Done just before that button is pressed. */
  readonly type?: string;
  readonly first?: (game: Game, company: Company) => Promise<unknown>;
  /** What each time that it acts adds one to, where it could act twice. */
  readonly tally?: (game: Game) => Promise<number>;
}

const YES = "dialog[open] > .buttons > :last-child";
const SEND = ".composer [type=submit]";
const HOUSE = ".building-links button:has-text('House')";
const task = (index: number) => [
  ...WAY_TO.troop,
  `.sheet .choice > :nth-child(${index})`,
  ".slider > :last-child",
];
const orders = async (game: Game) => (await game.city()).orders.length;

/** In the order in which they are sent. A new command does not compile until it has a step, or a reason for none. */
const STEPS: Record<CommandName, Step | "no button sends it"> = {
  quest_claim: { story: "town", way: [...WAY_TO.quests, ".sheet [data-guide=claim]", YES] },
  cancel: { story: "town", way: [...WAY_TO.orders, named("Cancel"), YES] },
  hurry: {
    story: "town",
    way: [...WAY_TO.orders, ".order .button.go"],
    tally: async (game) => -(await game.city()).resources.crystals.amount,
  },
  upgrade: { story: "town", way: [HOUSE, "[data-guide=upgrade]"], tally: orders },
  build: { story: "town", way: [...WAY_TO.catalog, ".offer:has-text('House') .button", named("Place")] },
  move: { story: "town", way: [HOUSE, named("Move"), named("Place")] },
  demolish: { story: "town", way: [`${HOUSE} >> nth=-1`, named("Demolish"), YES] },
  set_workers: { story: "town", way: [...WAY_TO.workers, ".slider > :first-child"] },
  fill_jobs: { story: "town", way: [...WAY_TO.workers, ".sheet-foot .button"] },
  exchange: {
    story: "town",
    first: (game) => game.command("dev_set_resources", { stone: 300 }),
    way: [...WAY_TO.market, "[data-guide=exchange][aria-busy=false]"],
  },
  offer: {
    story: "town",
    way: [...WAY_TO.offer, "[data-guide=offer][aria-busy=false]"],
    tally: async (game) => (await game.view("market")).offers,
  },
  offer_cancel: { story: "town", way: [...WAY_TO.market, "[data-guide=trade-own]", named("Withdraw")] },
  offer_take: {
    story: "town",
    async first(_, { mate }) {
      await buildMarket(mate);
      await mate.command("offer", { give: { gold: 10 }, get: { metal: 10 } });
    },
    way: [...WAY_TO.market, "[data-guide=trade-offers]", named("Take")],
  },
  set_tribute: { story: "town", way: [...WAY_TO.season, ".sheet .switch"] },
  charter_choose: { story: "town", way: [...WAY_TO.veche, named("Take this charter"), YES] },
  feast: {
    story: "town",
    first: (game) => game.command("dev_set_resources", { gold: 1000 }),
    way: [...WAY_TO.feast, "[data-guide=do-feast]"],
  },
  craft: { story: "town", way: [...WAY_TO.crafts, "[data-guide=craft-axes]"], tally: orders },
  dev_set_resources: { story: "town", way: [...WAY_TO.dev, named("Add resources")] },
  vacation_start: {
    story: "town",
    first: (game) => game.advance(3600),
    way: [...WAY_TO.vacation, `${named("Give notice")} >> xpath=self::*[@aria-busy="false"]`],
  },
  vacation_end: { story: "town", way: [".vacation-banner", named("Withdraw the notice")] },
  restart: {
    story: "town",
    first: (game) => game.advance(3600),
    way: [...WAY_TO.settings, named("Start over"), YES],
  },

  train: { story: "war", way: [...WAY_TO.troop, "[data-guide=train]"], tally: orders },
  set_garrison: { story: "war", way: [...task(2), "[data-guide=garrison]"] },
  dismiss: {
    story: "war",
    way: [...task(3), ".sheet-foot .button", YES],
    tally: async (game) => -(await game.city()).army.infantry.free,
  },
  read_reports: { story: "war", way: [...WAY_TO.mail, named("Mark all as read")] },
  recall: { story: "war", way: [...WAY_TO.marches, named("Recall")] },
  dev_advance: {
    story: "war",
    way: [...WAY_TO.dev, ".sheet .buttons .button"],
    tally: async (game) => (await game.city()).now / 3600,
  },
  march: {
    story: "war",
    way: [...WAY_TO.march, "[data-guide=send-attack]"],
    tally: async (game) => (await game.city()).marches.length,
  },

  journey_start: { story: "road", way: [...WAY_TO.journey, "[data-guide=ride]"] },
  journey_choose: {
    story: "road",
    first: (game) => game.advance(60),
    way: [...WAY_TO.journey, "[data-guide=answer]"],
    tally: async (game) => (await game.view("journeys")).under_way[0]?.answered ?? 0,
  },
  journey_recall: { story: "road", way: [...WAY_TO.journey, "[data-guide=recall-rider]"] },
  bogatyr_choose: {
    story: "road",
    async first(game) {
      while ((await game.view("bogatyrs")).friends.length === 0) {
        const last = await rideUntil(game, "ilya", ({ part, parts }) => part !== undefined && part === parts);
        await rideThrough(game, last.journey, "ilya");
      }
    },
    way: [...WAY_TO.stone, ".errand:has-text('Would come')", ".sheet-foot .button >> nth=-1", YES],
  },
  bogatyr_train: {
    story: "road",
    way: [...WAY_TO.bogatyr, named("Add a point: Wit")],
    tally: async (game) => (await game.city()).bogatyrs[0]?.wit ?? 0,
  },

  chat_send: {
    story: "people",
    way: [...WAY_TO.chat, SEND],
    type: "Hello",
    tally: async (game) => (await texts(game)).length,
  },
  letter_send: {
    story: "people",
    way: [...WAY_TO.conversation, SEND],
    type: "Tonight.",
    tally: async (game) => (await game.view("letters")).letters.length,
  },
  circle_set_role: { story: "people", way: [...WAY_TO.player, named("Make an elder")] },
  block: { story: "people", way: [...WAY_TO.player, named("Block")] },
  circle_expel: { story: "people", way: [...WAY_TO.player, named("Expel"), YES] },
  unblock: { story: "people", way: [...WAY_TO.blocked, named("Unblock")] },
  circle_admit: { story: "people", way: [...WAY_TO.circle, named("Admit")] },
  circle_decline: { story: "people", way: [...WAY_TO.circle, named("Decline")] },
  circle_set_open: { story: "people", way: [...WAY_TO.circle, named("Open to all")] },
  circle_leave: { story: "people", way: [...WAY_TO.circle, named("Leave the Circle"), YES] },
  circle_found: { story: "people", way: [...WAY_TO.founding, ".sheet [type=submit]"], type: "Second watch" },
  circle_join: {
    story: "people",
    first: (game) => game.command("circle_leave", {}),
    way: [...WAY_TO.circle, ".roll .entry:has-text('Robbers')", "[data-guide=circle-join]"],
  },

  chat_read: "no button sends it",
  read_letters: "no button sends it",
  read_absence: "no button sends it",
  note_leaving: "no button sends it",
  dev_set_level: "no button sends it",
  dev_add_troops: "no button sends it",
};

/** Gives the button that sends the step's command. */
async function approach(game: Game, { way, type }: Step) {
  const { page } = game;
  await follow(game, way.slice(0, -1));
  if (type) await game.sheet.getByRole("textbox").fill(type);
  return page.locator(way.at(-1) ?? "").first();
}

const keysOf = (relay: Relay) =>
  new Set(
    relay.posts
      .filter(({ route }) => commandTitle(route.replace("commands/", "") as CommandName))
      .map(({ key }) => key),
  );

for (const story of ["town", "road", "war", "people"]) {
  test(`each command of the ${story} acts once and is told of, though dropped, unanswered, stalled and tapped twice`, async ({
    far,
    game,
    page,
    relay,
  }) => {
    test.setTimeout(240_000);
    game.expectErrors(/status of 409 .*views\//);
    const company = await furnish(far);
    await page.clock.install();
    const homecoming = far.popup.filter({ has: page.locator(".medallion") });
    await page.addLocatorHandler(homecoming, () => page.keyboard.press("Escape"));
    await far.enter();
    const notices = await recordNotices(page);
    for (const [name, step] of Object.entries(STEPS)) {
      if (typeof step === "string" || step.story !== story) continue;
      await test.step(name, async () => {
        const [route, title] = [`commands/${name}`, commandTitle(name as CommandName)];
        await step.first?.(far, company);
        const button = await approach(far, step);
        const [before, keys] = [await step.tally?.(far), keysOf(relay).size];
        relay.spoil(route, ["drop", "lose", "stall"]);
        const spot = await middleOf(button);
        await button.tap();
        await hasten(page, () => relay.postsTo(route).length).toBeGreaterThanOrEqual(3);
        await expect(bar(page)).toContainText(`Waiting: ${title}`);
        await page.clock.fastForward(TIMEOUT_MS);
        await hasten(page, notices).toContain(`Done: ${title}.`);
        await relay.release();
        await expect(page.locator(".button[aria-busy=true], .connection-bar")).toHaveCount(0);
        // A slider's buttons are there to be tapped again.
        if (name !== "set_workers") await tapAgain(page, spot);

        const replies = new Set(relay.postsTo(route).flatMap(({ reply }) => reply ?? []));
        expect([...replies]).toEqual([expect.stringMatching(/^200 /)]);
        expect(keysOf(relay).size).toBe(keys + 1);
        if (step.tally) expect(await step.tally(far)).toBeCloseTo((before ?? 0) + 1);
      });
    }
  });
}

async function write(game: Game, words: string): Promise<void> {
  await game.sheet.getByRole("textbox").fill(words);
  await game.page.locator(SEND).tap();
}

test("a message sent again from a reopened chat, and then reloaded, is posted once", async ({
  far,
  page,
  relay,
}) => {
  await far.enter();
  relay.spoil("commands/chat_send", ["lose", "stall", "stall"]);
  await follow(far, WAY_TO.chat);
  await write(far, "Once");
  await expect(bar(page)).toContainText("Waiting: Chat message");
  const [lower, upper] = [
    await far.sheet.locator(".sheet-head h2").boundingBox(),
    await bar(page).boundingBox(),
  ];
  expect(lower?.y).toBeGreaterThanOrEqual((upper?.y ?? 0) + (upper?.height ?? Number.NaN));
  await follow(far, [...WAY_TO.chat, SEND]);
  await expect.poll(() => relay.postsTo("commands/chat_send").length).toBe(2);

  await page.reload();
  await expect(bar(page)).toContainText("Waiting: Chat message");
  await expect.poll(() => relay.postsTo("commands/chat_send").length).toBe(3);
  await relay.release();
  await expect(notice(page)).toHaveText("Done: Chat message.");
  expect(await texts(far)).toEqual(["Once"]);
  await page.reload();
  await expect(far.canvas).toBeVisible();
  await expect(bar(page)).toBeHidden();
});

test("a letter that is refused after a reload is told of in the town, and its words come back", async ({
  far,
  game,
  page,
  relay,
}) => {
  game.expectErrors(/status of 409/);
  await far.register();
  const [{ player }, other] = [await far.city(), await fellow(far, "Dobrynya")];
  await other.command("letter_send", { player, text: "Well?" });
  await far.enter();
  await follow(far, WAY_TO.conversation);
  relay.spoil("commands/letter_send", ["stall"]);
  await write(far, "A long letter");
  await expect(bar(page)).toContainText("Waiting: Letter");
  await other.command("block", { player });
  await page.reload();
  await page.getByRole("button", { name: "Not done: Letter" }).tap();
  await expect(far.popup).toContainText("letters from you");
  await far.button("Close", far.popup).tap();
  await expect(bar(page)).toBeHidden();
  await follow(far, WAY_TO.conversation);
  await expect(far.sheet.getByRole("textbox")).toHaveValue("A long letter");
});

const PLACE = [...WAY_TO.catalog, ".offer:has-text('House') .button", named("Place")];

test("Cancel takes back a building that is on its way, or says that it came too late", async ({
  far,
  game,
  page,
  relay,
}) => {
  game.expectErrors(/status of 400 .*chat_read/);
  await page.clock.install();
  await far.enter();
  const notices = await recordNotices(page);
  const built = (await houses(far)).length;
  relay.spoil("commands/build", ["stall"]);
  await follow(far, [...PLACE, named("Cancel"), named("Exit")]);
  await expect(bar(page)).toContainText("Cancelling: New building");
  await hasten(page, notices).toContain("Cancelled: New building.");
  await relay.release();
  expect(await houses(far)).toHaveLength(built);

  await follow(far, PLACE.slice(0, -1));
  relay.spoil("commands/build", ["lose"]);
  relay.spoil("views/city", Array(99).fill("drop"));
  await far.button("Place").tap();
  await expect(bar(page)).toContainText("Waiting: New building");
  await far.button("Cancel").tap();
  relay.spoil("views/city", []);
  await hasten(page, notices).toContain("Already done, too late to cancel: New building.");
  expect(await houses(far)).toHaveLength(built + 1);
});

test("an intent is dropped when it is old or its town is gone, and is never another player's", async ({
  far,
  page,
  relay,
}) => {
  await page.clock.install();
  await far.enter();
  const built = (await houses(far)).length;
  async function placeInVain(): Promise<void> {
    relay.spoil("commands/build", ["stall"]);
    await follow(far, PLACE);
    await expect(bar(page)).toContainText("Waiting: New building");
  }
  async function expectDropped(why: string): Promise<void> {
    await hasten(page, () => bar(page).allTextContents()).toEqual(["Not done: New building"]);
    await bar(page).tap();
    await expect(far.popup).toContainText(why);
    await far.button("Close", far.popup).tap();
    await relay.release();
    expect(await houses(far)).toHaveLength(built);
  }
  await placeInVain();
  await page.clock.fastForward("06:00");
  await expectDropped("five minutes");

  await placeInVain();
  const other = await fellow(far, "Dobrynya");
  await other.enter();
  await expect(page.getByRole("banner")).toContainText("Dobrynya");
  await expect(bar(page)).toBeHidden();
  await far.command("restart", {});
  await far.enter();
  await expectDropped("the town that you had before");
  expect(await houses(other)).toHaveLength(built);
});

test("a stream that falls silent is noticed after 40 s, and the chat catches up", async ({
  far,
  page,
  relay,
}) => {
  await page.clock.install();
  await far.enter();
  const other = await fellow(far, "Dobrynya");
  await say(other, "Heard");
  await expect(page.locator(".chat-strip")).toContainText("Heard");
  relay.silenceStreams();
  relay.spoil("events", ["stall"]);
  await say(other, "Missed");
  await page.clock.fastForward(40_000);
  await expect(bar(page)).toContainText("No connection");
  await expect(page.locator(".chat-strip")).toContainText("Heard");
  await hasten(page, () => relay.release().then(() => bar(page).count())).toBe(0);
  await expect(page.locator(".chat-strip")).toContainText("Missed");
});

test("an unanswered change of password, or a moderator's act, is sent once and said to be in doubt", async ({
  far,
  game,
  page,
  relay,
}) => {
  game.expectErrors(/status of 40[139]/);
  await far.register();
  admin(far, "grant", "Ilya");
  await far.enter();
  await follow(far, WAY_TO.account);
  await page.getByLabel("Current password").fill(PASSWORD);
  for (const label of ["New password", "New password again"])
    await page.getByLabel(label, { exact: true }).fill("bow and arrow");
  relay.spoil("account/password", ["lose"]);
  await far.button("Change password").tap();
  await expect(far.sheet.getByRole("alert")).toContainText("may or may not have been done");
  await far.button("Change password").tap();
  await expect(far.sheet.getByRole("alert")).toContainText("may have been made: try the new one");

  await follow(far, [...WAY_TO.moderation, ".sheet .choice > :nth-child(3)"]);
  await far.sheet.getByRole("textbox").fill("Hear ye");
  relay.spoil("moderation/announce", ["lose"]);
  await far.sheet.locator(".action .button").first().tap();
  await expect(notice(page)).toContainText("may or may not have been done");
  expect(await texts(far)).toEqual(["Hear ye"]);
});
