import type { Page } from "@playwright/test";
import { listen } from "../support/ear.ts";
import { absentee, PROTECTION, settle } from "../support/feud.ts";
import { expect, type Game, test } from "../support/game.ts";
import { type PushService, startPushService } from "../support/push-service.ts";
import { countStreams, enterSecurely, setHidden, standInForPush } from "../support/tabs.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

/** Founds Ilya's town and an enemy's. */
async function feud(game: Game): Promise<{ foe: Game; attack: () => Promise<unknown> }> {
  await settle(game, "Ilya");
  const foe = await absentee(game, "<b>Tugarin</b>");
  await game.advance(PROTECTION);
  await game.command("read_absence", {});
  const { x, y } = await game.city();
  return { foe, attack: () => foe.command("march", { mission: "attack", x, y, troops: { infantry: 1 } }) };
}

test("over plain HTTP one of the hidden tabs warns by title and sound, and the town stays unvisited", async ({
  game,
  page,
}) => {
  const { foe, attack } = await feud(game);
  const road = await attackCamp(game, { infantry: 30 });
  const left = (await game.city()).now;
  const others = [await page.context().newPage(), await page.context().newPage()] as [Page, Page];
  const counters = [page, ...others].map(countStreams);
  const streams = () => counters.map((count) => count());
  const heard = await listen(page);
  await game.enter();
  await game.button("Settings").tap();
  await expect(page.getByRole("switch", { name: "Notifications" })).toHaveAccessibleDescription(/need HTTPS/);
  for (const tab of others) {
    await tab.addInitScript(() =>
      Object.defineProperty(document, "hidden", { value: true, configurable: true }),
    );
    await tab.goto(game.address);
    await expect(tab.locator(".splash h1")).toBeVisible();
  }
  const watching = page.waitForResponse("**/views/glance");
  await setHidden(page, true);
  await watching;
  await expect.poll(streams).toEqual([1, 0, 0]);

  await foe.advance(2 * road);
  await expect(page).toHaveTitle("⚑ Your army is home · Bogatyri");
  await foe.advance(3600);
  await attack();
  await expect(page).toHaveTitle("⚔ You are under attack! · Bogatyri");
  await expect.poll(heard).toEqual(expect.arrayContaining(["homecoming", "alarm"]));

  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await expect.poll(() => streams().sort()).toEqual([0, 0, 1]);
  const heir = others[streams().indexOf(1) - 1] as Page;
  await foe.advance(60);
  await expect(heir).toHaveTitle("Bogatyri");
  await attack();
  await expect(heir).toHaveTitle(/under attack/);
  const { absence } = await game.view("absence");
  expect([absence?.from, absence?.to]).toEqual([left, left + 2 * road + 3660]);
  await setHidden(heir, false);
  await expect(heir).toHaveTitle("Bogatyri");
});

const shownIn = (page: Page) => () =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(
      ({ title, body }) => `${title} ${body}`,
    ),
  );

async function turnOn(game: Game): Promise<void> {
  await game.button("Settings").tap();
  const notifications = game.page.getByRole("switch", { name: "Notifications" });
  await notifications.tap();
  await expect(notifications).toBeChecked();
}

test("where push cannot be had, a hidden tab raises a notification, once the player asks for them", async ({
  game,
  page,
}) => {
  const { attack } = await feud(game);
  const shown = shownIn(page);
  await page.context().grantPermissions(["notifications"]);
  await standInForPush(page, null);
  await enterSecurely(game);
  await game.advance(60);
  await setHidden(page, true);
  await game.advance(60);
  await attack();
  await expect(page).toHaveTitle(/under attack/);
  expect(await shown()).toEqual([]);

  await setHidden(page, false);
  await turnOn(game);
  await expect(page.getByRole("switch", { name: "Notifications" })).toHaveAccessibleDescription(
    /open in a tab/,
  );
  await setHidden(page, true);
  await game.advance(60);
  await attack();
  await expect
    .poll(shown)
    .toEqual([expect.stringMatching(/^You are under attack! .<b>Tugarin<\/b>. · in 15\smin$/)]);
  await setHidden(page, false);
  await expect.poll(shown).toEqual([]);
});

const pushTest = test.extend<{ service: PushService }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  service: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  flags: ({ service }, use) => use({ serve: ["--push-service", service.origin] }),
});

pushTest(
  "the server's push, as chosen in Settings, is shown by the worker with the game closed",
  async ({ game, page, service }) => {
    const { foe, attack } = await feud(game);
    const { player } = await game.city();
    const phone = service.phone();
    const subscribed = (part: string) =>
      page.waitForResponse(
        (reply) =>
          reply.url().endsWith("/push/subscribe") &&
          reply.ok() &&
          Boolean(reply.request().postData()?.includes(part)),
      );
    await page.context().grantPermissions(["notifications"]);
    await standInForPush(page, phone.subscription);
    await enterSecurely(game);
    await Promise.all([subscribed('"letter"'), turnOn(game)]);
    await page.locator("[data-guide=alerts]").tap();
    await page.getByRole("switch", { name: "A letter" }).tap();
    await page.getByRole("switch", { name: "Quiet hours" }).tap();
    await Promise.all([subscribed('"from":1290'), page.getByLabel("From", { exact: true }).fill("21:30")]);
    await page.getByRole("switch", { name: "Quiet hours" }).tap();
    await page.keyboard.press("Escape");
    await Promise.all([
      subscribed('"ru"'),
      page.locator(".sheet .choice > *").filter({ hasText: "Русский" }).tap(),
    ]);

    await page.goto("about:blank");
    await foe.command("letter_send", { player, text: "Yield!" });
    await attack();
    await expect.poll(phone.titles).toEqual(["На вас идут войной!"]);
    expect(phone.pushes[0]?.notification.navigate).toBe(game.server.url);

    const devtools = await page.context().newCDPSession(page);
    const registered = new Promise<string>((found) =>
      devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && found(first.registrationId),
      ),
    );
    await devtools.send("ServiceWorker.enable");
    const to = { origin: game.server.url, registrationId: await registered };
    // Chromium may forget a notification that is listed while it is being shown, so the worker notes each.
    const [worker] = page.context().serviceWorkers();
    const noted = await worker?.evaluateHandle(() => {
      const notes: string[] = [];
      const { showNotification } = ServiceWorkerRegistration.prototype;
      ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
        await showNotification.call(this, title, options);
        notes.push(`${title} ${options?.body ?? ""}`);
      };
      return notes;
    });
    const shown = () => noted?.jsonValue();
    await devtools.send("ServiceWorker.deliverPushMessage", { ...to, data: phone.pushes[0]?.text ?? "" });
    await expect
      .poll(shown)
      .toEqual([expect.stringMatching(/^На вас идут войной! .<b>Tugarin<\/b>. идёт на ваш город/)]);
    // Safari ends a subscription after pushes that show nothing.
    await devtools.send("ServiceWorker.deliverPushMessage", { ...to, data: "not JSON" });
    await expect.poll(shown).toContain("Bogatyri ");
  },
);
