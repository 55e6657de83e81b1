import type { Page } from "@playwright/test";
import { EXHAUSTIVE } from "../support/audit.ts";
import { middleOf, tapAgain, tapInRealTime } from "../support/finger.ts";
import type { Game } from "../support/game.ts";
import { admin } from "../support/moderation.ts";
import { follow, furnish, WAY_TO } from "../support/panels.ts";
import { expect, type Relay, test } from "../support/relay.ts";
import { settled, watchWork } from "../support/settling.ts";

test.use({ flags: { serve: ["--seed", "1"] } });

/** Gives a function that takes the presses which have reached a button since it was last called. */
async function recordPresses(page: Page): Promise<() => Promise<string[]>> {
  const presses = await page.evaluateHandle(() => {
    const all: string[] = [];
    const ids = new Map<Element, number>();
    const note = ({ target }: Event) => {
      const button = (target as Element).closest("button");
      if (!button) return;
      if (!ids.has(button)) ids.set(button, ids.size);
      all.push(`${ids.get(button)} ${button.textContent?.replace(/\d/g, "")}`);
    };
    document.addEventListener("click", note, true);
    return all;
  });
  return () => presses.evaluate((all) => all.splice(0));
}

/** These would leave the rest of the test nothing to tap. */
const SPARED = ["Sign out", "Русский"];
/** Close, Back and a number's note are the same in every panel. Unless all is audited, a test tries each once. */
const COMMON = EXHAUSTIVE ? [] : ["close", "medallion", "explained"];
const ROUTINE = /chat_read|read_letters|set_workers/;

/** Double-taps a panel's buttons, one of each look: a list's rows differ only in what they are about. */
async function doubleTapAll(
  game: Game,
  relay: Relay,
  kind: string,
  way: string[],
  presses: () => Promise<string[]>,
  spared: Set<string>,
) {
  const { page } = game;
  const buttons = page.locator(`.sheet[data-panel=${kind}] button:visible:not([aria-disabled=true])`);
  const looks = () =>
    buttons.evaluateAll((all) =>
      all.map((button) =>
        button.matches(".button, .choice > *")
          ? (button.textContent ?? "").replace(/\d/g, "") || (button.ariaLabel ?? "")
          : button.className,
      ),
    );
  async function open(): Promise<void> {
    await follow(game, way);
    await expect(buttons.first()).toBeVisible();
    await settled(page);
  }
  await open();
  for (const look of new Set(await looks())) {
    if (spared.has(look)) continue;
    if (COMMON.includes(look)) spared.add(look);
    if (await game.popup.count()) await page.keyboard.press("Escape");
    let index = (await looks()).indexOf(look);
    if (index < 0) index = (await open().then(looks)).indexOf(look);
    // An earlier button has done away with it.
    if (index < 0) continue;
    const spot = await middleOf(buttons.nth(index));
    const posted = relay.posts.length;
    await presses();
    await page.touchscreen.tap(spot.x, spot.y);
    await settled(page);
    await tapAgain(page, spot);
    await settled(page);
    const what = `${kind}: ${look}`;
    expect.soft(new Set(await presses()).size, `buttons pressed by ${what}`).toBe(1);
    const sent = relay.posts.slice(posted).filter(({ route }) => !ROUTINE.test(route));
    expect.soft(sent.length, `commands sent by ${what}`).toBeLessThanOrEqual(1);
  }
}

const PANELS = Object.entries(WAY_TO);
const PARTS = 3;

for (let part = 0; part < PARTS; part++) {
  const panels = PANELS.filter((_, index) => index % PARTS === part);
  test(`a double tap presses one button and sends at most one command: ${panels.map(([kind]) => kind).join(", ")}`, async ({
    far,
    game,
    page,
    relay,
  }) => {
    test.setTimeout(300_000);
    game.expectErrors(/status of 40[049]/);
    await furnish(far);
    admin(far, "grant", "Ilya");
    await watchWork(page);
    await far.enter();
    const presses = await recordPresses(page);
    const spared = new Set(SPARED);
    // Only a player in no Circle can found one.
    panels.sort(([a], [b]) => Number(a === "founding") - Number(b === "founding"));
    for (const [kind, way] of panels) {
      if (kind === "founding") await far.command("circle_leave", {});
      await test.step(kind, () => doubleTapAll(far, relay, kind, way, presses, spared));
    }
  });
}

test("by the real clock, the guard holds for half a second, and never holds a slider's +", async ({
  far,
  page,
}) => {
  await furnish(far);
  await far.enter();
  await follow(far, WAY_TO.circle);
  const admit = far.button("Admit");
  await expect(admit).toHaveCount(3);
  const spot = await middleOf(admit.first());
  await tapInRealTime(page);
  // The page is told when each press was made, so the machine's load does not count.
  const touches = await page.context().newCDPSession(page);
  async function click(timestamp: number): Promise<void> {
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await touches.send("Input.dispatchMouseEvent", {
        type,
        ...spot,
        button: "left",
        clickCount: 1,
        timestamp,
      });
  }
  const first = Date.now() / 1000;
  await click(first);
  await expect(admit).toHaveCount(2);
  await click(first + 0.3);
  await page.waitForTimeout(600);
  await expect(admit).toHaveCount(2);
  await click(Date.now() / 1000);
  await expect(admit).toHaveCount(1);

  await far.enter();
  await follow(far, [...WAY_TO.troop, ".sheet .choice > :nth-child(3)"]);
  const more = await middleOf(page.locator(".slider > :last-child"));
  await page.touchscreen.tap(more.x, more.y);
  await tapAgain(page, more);
  await tapAgain(page, more);
  await expect(far.sheet.getByRole("textbox")).toHaveValue("3");
});
