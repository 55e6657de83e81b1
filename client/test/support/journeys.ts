/** Riding behind the page's back, and the tour of the bogatyrs' screens. */
import type { BogatyrId, CommandReply, JourneyOffer } from "../../src/base/api/types.ts";
import { expect, type Game } from "./game.ts";
import { follow, STONE } from "./panels.ts";
import type { Visit } from "./tour.ts";

const HOUR = 3600;

/** To its end, by each scene's first free choice, and then through any rest. */
export async function rideThrough(game: Game, journey: string, bogatyr: BogatyrId): Promise<void> {
  let reply: Partial<CommandReply<"journey_choose">> = await game.command("journey_start", {
    journey,
    bogatyr,
  });
  while (reply.arrives_at !== undefined) {
    await game.advance(HOUR / 6);
    const [ride] = (await game.view("journeys")).under_way;
    const choice = ride?.choices?.find(({ cost }) => !cost)?.choice ?? "";
    reply = await game.command("journey_choose", { journey, choice });
  }
  if (reply.rests_until !== undefined) await game.advance(3 * HOUR);
}

/** Rides whatever else the stone offers until it offers such a journey. */
export async function rideUntil(
  game: Game,
  bogatyr: BogatyrId,
  isWanted: (offer: JourneyOffer) => boolean,
): Promise<JourneyOffer> {
  for (;;) {
    const { offers } = await game.view("journeys");
    const wanted = offers.find(isWanted);
    if (wanted) return wanted;
    if (offers[0]) await rideThrough(game, offers[0].journey, bogatyr);
    else await game.advance(8 * HOUR);
  }
}

export async function journeysTour(game: Game, visit: Visit): Promise<void> {
  const press = (guide: string) => game.page.locator(`[data-guide=${guide}]`).first().tap();
  const shows = (guide: string) => expect(game.page.locator(`[data-guide=${guide}]`).first()).toBeVisible();
  await game.enter();
  await follow(game, STONE);
  await shows("call");
  await visit("the first bogatyr");
  await press("call");
  await shows("journey");
  await visit("the stone");
  await press("journey");
  await shows("ride");
  await visit("a journey's title");
  await press("ride");
  await shows("recall-rider");
  await game.advance(60);
  await shows("answer");
  await visit("a scene");
  await press("answer");
  await expect(game.sheet.locator(".gains")).toBeVisible();
  await visit("what came of an answer");
  await follow(game, [...STONE, "[data-guide=bogatyr-ilya]"]);
  await shows("to-stone");
  await visit("a bogatyr");
  await press("to-stone");
  await shows("recall-rider");
  await visit("the road");
}
