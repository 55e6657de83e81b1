import type { Locator } from "@playwright/test";
import { auditLayout } from "../support/audit.ts";
import { fellow, say } from "../support/company.ts";
import { expect, type Game, SERVER_DOWN, test } from "../support/game.ts";
import { admin, guest } from "../support/moderation.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

const strip = (game: Game): Locator => game.page.locator(".chat-strip");
const spoken = (game: Game): Locator => game.sheet.locator(".bubble > .verbatim");
const field = (game: Game): Locator => game.sheet.getByRole("textbox");

test("both channels are live, count what is unread, and leave the city alone", async ({ game, page }) => {
  const mate = await fellow(game, "Dobrynya");
  const { circle } = await mate.command("circle_found", { name: "Outpost" });
  await say(mate, "Our old plan", "circle");
  await game.enter();
  await say(mate, "Good morning");
  await expect(strip(game)).toHaveAccessibleName("Chat Dobrynya Good morning 1 unread message");

  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await strip(game).tap();
  await field(game).fill("And to you");
  await game.button("Send").tap();
  await expect(spoken(game)).toHaveText(["Good morning", "And to you"]);
  await expect(field(game)).toHaveValue("");
  await expect(field(game)).toBeFocused();
  expect(fetched.filter((url) => url.endsWith("views/city"))).toEqual([]);

  await game.command("circle_join", { circle });
  await game.button("Circle 1 unread message", game.sheet).tap();
  await field(game).fill("I am in");
  await page.keyboard.press("Enter");
  await expect(spoken(game)).toHaveText(["Our old plan", "I am in"]);
  await expect.poll(async () => (await game.view("chat", { channel: "circle" })).read).toBeGreaterThan(0);
  await page.reload();
  await expect(strip(game)).toHaveAccessibleName("Chat Circle Ilya I am in");

  await strip(game).tap();
  await mate.command("circle_expel", { player: (await game.city()).player });
  await expect(game.button("Find a Circle")).toBeVisible();
  await expect(page.getByText("Our old plan")).toBeHidden();
});

test("after a break or a restart no message is missing or twice, and a reader is not dragged along", async ({
  game,
  page,
}) => {
  game.expectErrors(SERVER_DOWN);
  const other = await fellow(game, "Dobrynya");
  const all: string[] = [];
  async function talk(count: number): Promise<void> {
    for (let left = count; left > 0; left--) {
      const word = `Word ${all.length + 1}`;
      all.push(word);
      await say(other, word);
    }
  }
  await game.enter();
  await strip(game).tap();
  await talk(20);
  await expect(spoken(game).last()).toHaveText("Word 20");

  await page.context().setOffline(true);
  await expect(page.getByText(/^No connection/)).toBeVisible();
  await talk(3);
  await field(game).fill("Am I heard?");
  await game.button("Send").tap();
  await page.context().setOffline(false);
  all.push("Am I heard?");
  await expect(spoken(game)).toHaveText(all);
  await expect(spoken(game).last()).toBeInViewport();

  await page.locator(".sheet-body").evaluate((body) => body.scrollTo(0, 0));
  await game.server.restart();
  await talk(3);
  await expect(spoken(game)).toHaveText(all);
  await expect(spoken(game).first()).toBeInViewport();
  await game.button("New messages").tap();
  await expect(spoken(game).last()).toBeInViewport();

  // A keyboard shrinks the visual viewport alone, which no emulation does.
  await page.evaluate(() => {
    Object.defineProperties(visualViewport, { height: { value: 400 }, offsetTop: { value: 100 } });
    visualViewport?.dispatchEvent(new Event("resize"));
  });
  expect(await game.sheet.boundingBox()).toMatchObject({ y: 100, height: 400 });
  await expect(spoken(game).last()).toBeInViewport();
});

test("a report is shared and opens, and a blocked player is silent until unblocked", async ({ game }) => {
  const other = await fellow(game, "Dobrynya");
  await other.advance(await attackCamp(other, { infantry: 30 }));
  const [report] = (await other.view("reports")).reports;
  await other.command("chat_send", { channel: "world", text: "Behold", report: report?.id });
  await game.enter();
  await strip(game).tap();
  await game.button("Open the report").tap();
  await expect(game.sheet).toHaveAccessibleName("Victory");
  await expect(game.sheet).toContainText("Shared by Dobrynya");
  await game.button("Back").tap();

  await game.button("Dobrynya").tap();
  await game.button("Block").tap();
  await expect(game.button("Unblock")).toBeVisible();
  await expect(game.button("Write a letter")).toHaveCount(0);
  await game.button("Back").tap();
  await expect(game.sheet).toContainText("Nobody has spoken yet.");
  await game.button("Blocked players").tap();
  await game.button("Unblock").tap();
  await expect(game.sheet).toContainText("You have not blocked anyone.");
  await game.button("Back").tap();
  await expect(spoken(game)).toHaveText(["Behold"]);

  await game.button("Close").tap();
  await game.advance(await attackCamp(game, { infantry: 30 }));
  await game.button("Mail 1 unread report").tap();
  await game.button(/^Victory/).tap();
  await game.button("Share").tap();
  await game.button("To all").tap();
  await game.button("Close").tap();
  await expect(strip(game)).toHaveAccessibleName("Chat Ilya Report");
});

test("messages and letters that fill several pages are all shown", async ({ game }) => {
  const other = await fellow(game, "Dobrynya");
  await game.register();
  const { player } = await game.city();
  const text = "👩‍👩‍👧‍👧".repeat(300);
  for (let n = 0; n < 75; n++) {
    await other.command("chat_send", { channel: "world", text });
    await other.command("letter_send", { player, text });
  }
  await game.enter();
  await strip(game).tap();
  await expect(spoken(game)).toHaveCount(75);
  await game.button("Dobrynya").first().tap();
  await game.button("Write a letter").tap();
  await expect(game.sheet.locator(".letter")).toHaveCount(75);
});

test.describe("with the limits on", () => {
  test.use({ flags: { serve: ["--rate-limit", "1000"] } });

  test("a message that is too long or too quick is explained and stays in its field", async ({ game }) => {
    game.expectErrors(/status of 429/);
    await game.enter();
    const complaint = game.status;
    await strip(game).tap();
    await field(game).fill("👩‍👩‍👧".repeat(302));
    await expect(complaint).toHaveText("Too long by 2 characters.");

    for (let count = 1; count <= 5; count++) await say(game, `Word ${count}`);
    await field(game).fill("One more");
    await game.button("Send").tap();
    await expect(complaint).toHaveText("Not so fast. You can write again in 10 s.");
    await game.advance(10);
    await expect(complaint).toBeHidden();

    await game.button("Send").tap();
    await expect(spoken(game).last()).toHaveText("One more");
  });
});

test("a muted player is told for how long, keeps their text, and still hears announcements", async ({
  game,
}) => {
  game.expectErrors(/status of 40[39]/);
  await game.enter();
  const { player } = await game.city();
  const moderator = await guest(game, "register", "Vladimir");
  admin(game, "grant", "Vladimir");
  const complaint = game.status;
  await strip(game).tap();
  await field(game).fill("But why?");
  await expect.poll(() => moderator.tries("moderation/mute", { player, seconds: 600 })).toBe("ok");
  await expect(complaint).toHaveText("A moderator has muted you. You can write again in 10 min.");
  await game.button("Send").tap();
  await moderator.tries("moderation/announce", { text: "Be kind" });
  await expect(game.sheet.locator(".announcement")).toContainText("AnnouncementBe kind");
  await game.button("Close").tap();
  await game.advance(600);
  await strip(game).tap();
  await expect(complaint).toBeHidden();
  await game.button("Send").tap();
  await expect(spoken(game)).toHaveText(["Be kind", "But why?"]);
});

test("letters gather into conversations, are answered, and are kept when refused", async ({ game, page }) => {
  game.expectErrors(/status of 40[39]/);
  await game.enter();
  const { player } = await game.city();
  const [friend, foe] = [await fellow(game, "Dobrynya"), await fellow(game, "Tugarin")];
  for (const text of ["Greetings", "Send stone"]) await friend.command("letter_send", { player, text });
  await foe.command("letter_send", { player, text: "Yield" });
  await game.button("Mail 3 unread letters").tap();
  await game.button(/^Dobrynya Send stone 2 unread letters/).tap();
  await field(game).fill("Tonight,");
  await page.keyboard.press("Enter");
  await page.keyboard.type("I promise");
  await game.button("Send").tap();
  await expect(spoken(game)).toHaveText(["Greetings", "Send stone", "Tonight, I promise"]);
  expect((await friend.view("letters")).letters[0]?.text).toBe("Tonight,\nI promise");
  await friend.command("letter_send", { player, text: "Thanks" });
  await expect(spoken(game).last()).toHaveText("Thanks");
  await game.button("Back").tap();
  await expect(game.button("Letters 1 unread letter")).toBeVisible();

  await foe.command("block", { player });
  await game.button("Choose whom to write to").tap();
  await game.button(/Tugarin/).tap();
  await game.button("Write a letter").tap();
  await field(game).fill("Never");
  await game.button("Send").tap();
  await expect(game.status).toHaveText("That player takes no letters from you.");
  await expect(field(game)).toHaveValue("Never");
});

const NAME = `<i>"שלום"&amp;'😀`;
const CIRCLE = "</b>مرحبا=1+1";
const TEXTS = [
  `<img src=x onerror="alert(1)"><b>bold</b> &lt; 'single' "double" \\n %s`,
  "👩‍👩‍👧 🇷🇺 ❤️ ёй",
  "\u2069\u202c\u202eturned round, never closed",
  "\u2067\u200fשלום 123",
  `Z${"\u030d\u0316\u0346".repeat(9)}`.repeat(8),
  "W".repeat(290),
];

/** Runs in the page. Our own text that is turned round, and players' text that is not held in its box. */
function disturbances(): string[] {
  const leftOf = (node: Node, at: number) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  };
  const turned = [...document.querySelectorAll(".when, .entry-when > small, .placing > strong")].filter(
    ({ lastChild }) => lastChild && leftOf(lastChild, 0) >= leftOf(lastChild, 1),
  );
  const loose = [...document.querySelectorAll(".verbatim")].filter((box) => {
    const { left, right } = box.getBoundingClientRect();
    const { overflow, display } = getComputedStyle(box);
    return (
      box.childElementCount > 0 ||
      left < 0 ||
      right > innerWidth ||
      overflow !== "hidden" ||
      display !== "block"
    );
  });
  return [...turned, ...loose].map((element) => element.outerHTML);
}

test("markup, quotes, emoji and direction marks come out as the same text, and disturb nothing", async ({
  game,
  page,
}) => {
  async function expectShown(screen: string, where: Locator, texts: string[]): Promise<void> {
    await expect
      .poll(() => where.locator(".verbatim").allTextContents(), screen)
      .toEqual(expect.arrayContaining(texts));
    expect(await page.evaluate(disturbances), screen).toEqual([]);
    await auditLayout(page, screen);
  }
  await game.enter();
  const { player } = await game.city();
  const other = await fellow(game, NAME);
  await other.command("circle_found", { name: CIRCLE });
  const before = await strip(game).boundingBox();
  for (const text of TEXTS) {
    await other.command("letter_send", { player, text });
    await say(other, text);
    await expectShown("strip", strip(game), [NAME, text]);
    expect(await strip(game).boundingBox()).toEqual(before);
  }

  await strip(game).tap();
  await expectShown("chat", game.sheet, [NAME, ...TEXTS]);
  const typed = TEXTS.slice(0, 4).join(" ");
  await field(game).fill(typed);
  await game.button("Send").tap();
  await expectShown("own message", game.sheet, [typed]);
  await page.locator(".speaker").last().tap();
  await expectShown("player", game.sheet, [NAME, CIRCLE]);
  await game.sheet.locator(".entry.plate").tap();
  await expect(game.button("Join")).toBeVisible();
  await expectShown("circle", game.sheet, [NAME, CIRCLE]);
  await game.button("Close").tap();
  await game.button("Rankings").tap();
  // A figure needs two digits to show its direction.
  await game.button("People", game.sheet).tap();
  await expect(game.sheet.locator(".placing > strong").first()).toHaveText(/\d\d/);
  await expectShown("rankings", game.sheet, [NAME, CIRCLE]);
  await game.button(/^Mail/).tap();
  await expectShown("letters", game.sheet, [NAME, ...TEXTS.slice(-1)]);
  await game.sheet.locator(".entry").tap();
  await expectShown("conversation", game.sheet, [NAME, ...TEXTS]);
});
