/** Other players in a test's realm, and a walk through the panels that show them. */
import { expect, Game } from "./game.ts";

export type Fellow = Game & { readonly id: number };

/** Another player, who acts by commands alone. */
export async function fellow({ page, server }: Game, name: string): Promise<Fellow> {
  const other = new Game(page, server);
  await other.register(name);
  return Object.assign(other, { id: (await other.city()).player });
}

export const say = (who: Game, text: string, channel: "world" | "circle" = "world") =>
  who.command("chat_send", { channel, text });

/** For a player who is in the town, in no Circle, and has a report. */
export async function tourCompany(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  async function open(screen: string, control: string, awaited: string): Promise<void> {
    await page.locator(control).first().click();
    await expect(page.locator(awaited).first()).toBeVisible();
    await visit(screen);
  }
  const back = () => page.keyboard.press("Escape");
  const close = () => page.locator(".close").click();
  const rail = (index: number) => `.rail > .medallion >> nth=${index}`;

  const { player } = await game.city();
  const mate = await fellow(game, "Василиса Премудрая");
  const applicant = await fellow(game, "Alyosha Popovich");
  const rival = await fellow(game, "Соловей-разбойник");
  await rival.command("circle_found", { name: "Лесная вольница" });
  await page.locator(rail(1)).click();
  await open("founding", ".sheet-foot .button", ".field");
  await close();

  const { circle } = await game.command("circle_found", { name: "Застава богатырская" });
  await mate.command("circle_join", { circle });
  await game.command("circle_set_open", { open: false });
  await applicant.command("circle_join", { circle });
  await expect(page.locator(".rail .badge")).toBeVisible();
  await open("circle", rail(1), ".roll .stack");
  await open("all Circles", ".sheet-foot .button", ".roll .mark");
  await back();
  await expect(page.locator(".roll .stack")).toBeVisible();
  await open("player", ".roll >> nth=1 >> .entry >> nth=1", ".buttons.level");
  await close();

  const [report] = (await game.view("reports")).reports;
  await say(applicant, "Hello! Who has metal to spare?");
  await say(mate, "Кто идёт на разбойников у реки? Там лагерь пятого уровня, одной мне не справиться.");
  await game.command("chat_send", { channel: "world", text: "Я только что оттуда", report: report?.id });
  await say(rival, "Ха!");
  await mate.command("letter_send", { player, text: "Здравствуй!\n\nПришли, пожалуйста, камня на стену." });
  await game.command("letter_send", { player: mate.id, text: "Вечером отправлю." });
  await applicant.command("letter_send", { player, text: "Take me into your Circle, I have forty archers." });
  await game.command("block", { player: rival.id });
  await open("chat", ".chat-strip", ".bubble > .button");
  await open("shared report", ".bubble > .button", ".ledger");
  await open("battle", "[data-guide=watch]", ".battlefield");
  await back();
  await back();
  await open("blocked", ".sheet-summary .button", ".roll");
  await close();
  await page.locator(".tab").last().click();
  await open("letters", ".choice > :nth-child(2)", ".roll");
  await open("conversation", ".roll .entry >> nth=1", ".bubble");
  await close();
  await open("rankings", rail(2), ".placing");
  await close();
}
