/** From sign-up to a battle, in the two engines that the other tests do not reach. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PASSWORD, type Realm, test } from "../api/realm.ts";
import { deadEnd, PHONE } from "./engine.ts";
import { firefox } from "./firefox.ts";
import { Visitor } from "./visitor.ts";
import { webkit } from "./webkit.ts";

/** Runs in the page. Notes where the first good of a reward takes off. */
function watchFliers(): void {
  new MutationObserver(() => {
    const flight = document.querySelector(".flier")?.getAnimations()[0]?.effect as KeyframeEffect | undefined;
    if (flight) document.body.dataset.takeOff ??= String(flight.getKeyframes()[0]?.translate);
  }).observe(document.body, { childList: true });
}

async function claimFirstReward(visitor: Visitor): Promise<void> {
  await visitor.audit("reward", ".quest-plaque[data-done=true]");
  await visitor.run(watchFliers);
  const tapped = await visitor.tap("[data-guide=quest]");
  await visitor.sees("body[data-take-off]");
  const takeOff = await visitor.run(() => document.body.dataset.takeOff?.split(" ").map(Number.parseFloat));
  expect(takeOff?.[1], "the goods fly from the quest, whatever has the focus").toBeCloseTo(tapped.y, -1);
}

async function tour(visitor: Visitor, realm: Realm): Promise<void> {
  await visitor.open(realm.server.url);
  expect(await visitor.run(() => ({ width: innerWidth, height: innerHeight }))).toEqual(PHONE);
  await visitor.seesPicture();
  await visitor.audit("title", ".sign-in");
  await visitor.fill("[name=name]", "Ilya");
  await visitor.fill("[name=password]", PASSWORD);
  await visitor.tap("[type=submit]");
  await visitor.sees(".quest-plaque", "Build a House");
  await visitor.seesPicture();
  await visitor.audit("town", ".game");
  const ilya = await realm.player("Ilya", "login");

  await visitor.follow("build");
  await visitor.audit("catalog", ".offer");
  await visitor.follow("offer-house");
  await visitor.audit("ghost", ".ghost-tag .price");
  await visitor.follow("place");
  await visitor.sees(".game:not(:has([data-ghost]))");
  await visitor.follow("exit");
  await claimFirstReward(visitor);

  await visitor.follow("workers");
  await visitor.audit("workers", ".sheet .slider");
  await visitor.follow("close");
  await ilya.do("build", { type: "barracks", x: 2, y: 2 });
  await visitor.follow("troops", "troop-infantry");
  await visitor.audit("troop", ".sheet .slider");
  await visitor.follow("train");
  await expect.poll(async () => (await ilya.view("city")).population.in_training).toBeGreaterThan(0);
  await visitor.follow("close");
  await ilya.do("dev_advance", { seconds: 150 });

  await visitor.follow("map");
  await visitor.audit("map", ".map-tag.camp");
  await visitor.seesPicture();
  await visitor.tap(".map-position");
  await visitor.tap(".find-camps > *");
  await visitor.audit("camp", ".target");
  await visitor.follow("attack");
  await visitor.audit("attack", ".verdict .price");
  await visitor.follow("send-attack");
  await visitor.sees(".marches-chip");
  const [march] = (await ilya.view("city")).marches;
  await ilya.do("dev_advance", { seconds: march?.seconds });

  await visitor.tap(".tab:last-child");
  await visitor.sees(".entry", "Victory");
  await visitor.tap(".entry");
  await visitor.audit("report", ".ledger");
  await visitor.follow("watch");
  await visitor.audit("battle", "[data-beat]");
  expect(await visitor.errors()).toEqual([]);
}

test.use({ flags: "--seed 1" });

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays from sign-up to a battle`, async ({ realm }) => {
    const home = await mkdtemp(join(tmpdir(), "bogatyri-"));
    const proxy = await deadEnd();
    const engine = await start({ home, proxy: proxy.port });
    const visitor = new Visitor(engine);
    try {
      await tour(visitor, realm);
    } catch (error) {
      await visitor.photograph("failure");
      throw error;
    } finally {
      await engine.close();
      proxy.close();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
