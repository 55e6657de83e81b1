import type { Panel } from "../../src/base/state/panel.ts";
import type {} from "../../src/shell/features.ts";
import { Auditor, faultsOf, NO_INSETS, setInsets } from "../support/audit.ts";
import { customsTour } from "../support/customs.ts";
import { warTour } from "../support/feud.ts";
import { expect, test } from "../support/game.ts";
import { journeysTour } from "../support/journeys.ts";
import { layoutFaults } from "../support/layout-faults.ts";
import { marketTour } from "../support/market.ts";
import { seasonTour } from "../support/season.ts";
import { mapTour, peopleTour, settingsTour, townTour } from "../support/tour.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);
test.use({ flags: { serve: ["--seed", "1"] } });

const TOURS = {
  season: seasonTour,
  customs: customsTour,
  journeys: journeysTour,
  town: townTour,
  people: peopleTour,
  settings: settingsTour,
  map: mapTour,
  war: warTour,
  market: marketTour,
};

/** A new kind of panel does not compile until it is here, nor pass until its tour opens it. */
const TOUR_OF: Record<Panel["kind"], keyof typeof TOURS> = {
  building: "town",
  catalog: "town",
  crafts: "customs",
  feast: "customs",
  veche: "customs",
  dev: "town",
  mail: "town",
  orders: "town",
  people: "town",
  quests: "town",
  report: "town",
  stock: "town",
  troop: "town",
  troops: "town",
  workers: "town",
  blocked: "people",
  chat: "people",
  circle: "people",
  circles: "people",
  conversation: "people",
  founding: "people",
  letters: "people",
  player: "people",
  rankings: "people",
  shared: "people",
  absence: "settings",
  account: "settings",
  alerts: "settings",
  vacation: "settings",
  guide: "settings",
  moderation: "settings",
  settings: "settings",
  find: "map",
  march: "map",
  marches: "map",
  target: "map",
  simulator: "war",
  stone: "journeys",
  bogatyr: "journeys",
  journey: "journeys",
  season: "season",
  chronicle: "season",
  market: "market",
  offer: "market",
};

for (const [name, tour] of Object.entries(TOURS)) {
  test(`every screen of the ${name} tour passes axe-core and fits four devices`, async ({ game, page }) => {
    test.setTimeout(600_000);
    const auditor = new Auditor(page);
    try {
      await tour(game, auditor.visit);
    } finally {
      expect.soft(auditor.faults()).toEqual([]);
    }
    const missed = Object.entries(TOUR_OF).filter(
      ([kind, owner]) => owner === name && !auditor.kinds.has(kind),
    );
    expect(missed, "kinds of panel that were not visited").toEqual([]);
  });
}

test("each detector finds the fault that is planted for it", async ({ game, page }) => {
  const insets = { ...NO_INSETS, top: 47 };
  await setInsets(page, insets);
  await game.enter();
  await game.button(/^People/).tap();
  expect(await faultsOf(page, insets)).toEqual([]);

  const PLANTED: [detector: string, markup: string, style?: string][] = [
    ["clipped", "<p>Cut short</p>", "width: 20px; overflow: hidden; white-space: nowrap"],
    ["clipped", "<p>Cut at the knees</p>", "height: 6px; overflow: hidden"],
    ["clipped", "<p>Off the screen</p>", "position: fixed; top: 300px; left: 380px"],
    ["overlap", "<p>One line upon another</p>", "width: 60px; line-height: 2px"],
    ["notch", "<p>Under the notch</p>", "position: fixed; top: 10px"],
    ["small", "<button>Tiny</button>", "height: 30px"],
    ["no reason", '<button class="button" aria-disabled="true">Grey</button>'],
    ["garbled", "<p>NaN wood</p>"],
    ["unexplained", "<dl><dt>Luck</dt><dd>7</dd></dl>"],
    ["mute", "<p>Luck is 7 today</p>"],
    ["button-name", '<button class="button"></button>'],
    ["color-contrast", "<p>Pale words</p>", "color: #ddd; background: white"],
  ];
  const body = page.locator(".sheet-body");
  for (const [detector, markup, style = ""] of PLANTED) {
    await body.evaluate(
      (element, planted) => {
        element.insertAdjacentHTML("afterbegin", planted.markup);
        (element.firstElementChild as HTMLElement).style.cssText = planted.style;
      },
      { markup, style },
    );
    expect(
      (await faultsOf(page, insets)).map((fault) => fault.split(":")[0]),
      markup,
    ).toContain(detector);
    await body.evaluate((element) => element.firstElementChild?.remove());
  }
  await game.sheet.evaluate((element) => {
    element.dataset.panel = "target";
    element.style.height = element.style.maxHeight = "70dvh";
  });
  expect(await page.evaluate(layoutFaults, insets)).toContain("cramped: a target's sheet hides the map");
  await game.sheet.evaluate((element) => {
    element.dataset.panel = "people";
    element.style.cssText = "";
  });
  await body.evaluate((element) => {
    element.style.maxHeight = "50px";
  });
  expect(await faultsOf(page, insets)).toContainEqual(expect.stringMatching(/^cramped/));
});
