import { expect } from "@playwright/test";
import { checkReply } from "./contract.ts";
import { expectProblem, type Player, test } from "./realm.ts";

const PLENTY = { wood: 1000, food: 1000, stone: 1000, metal: 1000, gold: 1000, crystals: 500 };

async function playTown(ilya: Player): Promise<void> {
  await ilya.view("rules");
  await ilya.view("catalog");
  expect(await ilya.view("can_build", { type: "house", x: 10, y: 10 })).toMatchObject({ allowed: false });
  const { building } = await ilya.do("build", { type: "house", x: 2, y: 2 });
  await ilya.view("free_place", { type: "house" });
  await ilya.do("quest_claim", { quest: "first_house" });
  await ilya.view("quests");
  await ilya.do("move", { building, x: 4, y: 2 });
  await ilya.do("dev_set_level", { building: 1, level: 6 });
  await ilya.do("cancel", await ilya.do("upgrade", { building }));
  const order = await ilya.do("upgrade", { building });
  await ilya.view("building", { building });
  await ilya.view("building", { building: 1 });
  await ilya.view("city");
  await ilya.do("hurry", order);
  await ilya.do("set_workers", { job: "farmer", count: 0 });
  await ilya.do("upgrade", { building: 3 });
  await ilya.do("note_leaving");
  expect(await ilya.view("absence")).toEqual({});
  await ilya.do("dev_advance", { seconds: 30 * 3600 });
  await ilya.view("glance");
  await ilya.view("effects");
  expect((await ilya.view("absence")).absence).toMatchObject({ to: 30 * 3600, slept: false });
  await ilya.do("read_absence");
  expect(await ilya.view("absence")).toEqual({});
  expect((await ilya.view("city")).population.starving).toBe(true);
  await ilya.do("dev_set_resources", PLENTY);
  await ilya.do("build", { type: "house", x: 0, y: 0 });
  await ilya.do("demolish", { building });
  await ilya.do("fill_jobs");
}

async function send(ilya: Player, mission: string, { x, y }: { x: number; y: number }) {
  await ilya.view("forecast", { mission, x, y, infantry: 40 });
  return ilya.do("march", { mission, x, y, troops: { infantry: 40 } });
}

async function playWar(ilya: Player): Promise<void> {
  await ilya.do("build", { type: "barracks", x: 2, y: 6 });
  const recruits = { troop: "infantry", count: 5, take_workers: true };
  await ilya.view("training", recruits);
  await ilya.do("train", recruits);
  await ilya.do("dev_add_troops", { troop: "infantry", count: 100 });
  await ilya.do("dismiss", { troop: "infantry", count: 1 });
  await ilya.do("set_garrison", { troop: "infantry", count: 2 });

  const { x, y } = await ilya.view("city");
  await ilya.view("terrain", { x, y, radius: 32 });
  await ilya.view("realm_map");
  const { objects } = await ilya.view("map", { x, y, radius: 32 });
  const neighbour = objects.find((each) => each.bot) ?? { x, y };
  const camp = await ilya.view("nearest", { kind: "camp", level: 1 });
  const node = await ilya.view("nearest", { kind: "node" });

  for (const [mission, target] of [
    // Gatherers go first: in the days that the rest take, a neighbour could settle on the node.
    ["gather", node],
    ["attack", camp],
    ["attack", neighbour],
  ] as const) {
    await send(ilya, mission, target);
    for (const seconds of [0, 300, 24 * 3600]) {
      await ilya.do("dev_advance", { seconds });
      await ilya.view("city");
      await ilya.view("map", { x, y, radius: 16 });
    }
  }
  await ilya.do("recall", await send(ilya, "attack", camp));
  await ilya.do("dev_advance", { seconds: 1 });
  const { reports } = await ilya.view("reports");
  expect(reports.map((each) => each.kind)).toEqual(expect.arrayContaining(["battle", "gathered"]));
  // The camp was near enough to be fought while the player looked on. The raid and the neighbour's answer were not.
  const unseen = reports.filter(({ kind, target }) => kind === "battle" && target?.kind === "city");
  expect(unseen).toHaveLength(2);
  expect((await ilya.view("absence")).absence?.battles).toMatchObject(
    unseen.map(({ id }) => ({ report: id })),
  );
  await ilya.do("read_reports");
  await ilya.view("battle", { infantry: 40, siege: 2, enemy_archer: 30, wall: 2 });
}

test("bogatyrs and journeys answer as the contract says", async ({ ilya }) => {
  const stream = await ilya.listen();
  const rider = { bogatyr: "ilya" } as const;
  await ilya.view("bogatyrs");
  await ilya.do("bogatyr_choose", rider);
  for (const journey of ["stuck_cart", "bear_hives", "toll_bridge", "geese_swans"]) {
    await ilya.do("journey_start", { journey, ...rider });
    await ilya.view("journeys");
    await ilya.do("journey_recall", { journey });
    await ilya.do("journey_start", { journey, ...rider });
    while ((await ilya.view("city")).riders.length > 0) {
      await ilya.do("dev_advance", { seconds: 600 });
      const choice = (await ilya.view("journeys")).under_way[0]?.choices?.[0]?.choice;
      await ilya.do("journey_choose", { journey, choice });
    }
    await ilya.do("dev_advance", { seconds: 600 });
  }
  await ilya.do("bogatyr_train", { ...rider, quality: "wit" });
  await ilya.view("glory");
  await expect
    .poll(() => stream.names)
    .toEqual(expect.arrayContaining(["bogatyr_joined", "scene_reached", "journey_ended", "bogatyr_rose"]));
});

test("the veche and the Smithy answer as the contract says", async ({ ilya }) => {
  const stream = await ilya.listen();
  await ilya.do("dev_set_level", { building: 1, level: 3 });
  await ilya.do("build", { type: "smithy", x: 0, y: 0 });
  await ilya.do("dev_set_resources", PLENTY);
  await ilya.do("charter_choose", { charter: "ploughland" });
  await ilya.do("feast");
  await ilya.do("craft", { craft: "axes" });
  for (const view of ["city", "charters", "next_feast", "crafts", "captives"] as const) await ilya.view(view);
  await ilya.do("dev_advance", { seconds: 3600 });
  await expect
    .poll(() => stream.names)
    .toEqual(expect.arrayContaining(["charter_chosen", "feast_held", "newcomers_arrived", "craft_learned"]));
});

test("a vacation answers as the contract says", async ({ ilya }) => {
  const stream = await ilya.listen();
  await ilya.view("vacation");
  const { from } = await ilya.do("vacation_start", { days: 2 });
  await ilya.do("dev_advance", { seconds: from });
  expect((await ilya.view("city")).vacation?.begun).toBe(true);
  expect((await ilya.view("vacation")).refusal?.code).toBe("on_vacation");
  await ilya.do("vacation_end");
  await expect.poll(() => stream.names).toContain("vacation_changed");
});

test.describe("with neighbours", () => {
  test.use({ flags: "--bots 3 --metrics local" });

  test("a town and a war answer as the contract says", async ({ realm, ilya }) => {
    const stream = await ilya.listen();
    await realm.fetch("/healthz");
    await realm.fetch("/metrics");
    await realm.fetch("session", { headers: ilya.headers });
    await playTown(ilya);
    await playWar(ilya);
    await ilya.do("restart");
    await ilya.view("city");
    await realm.player("Ilya", "login");
    await realm.fetch("logout", { method: "POST", headers: ilya.headers });
    await stream.ended;

    expect(stream.names).toEqual(
      expect.arrayContaining(["building_placed", "starvation_changed", "battle_fought", "march_returned"]),
    );
  });
});

test("the check fails on a member that is undocumented, missing or of another type", () => {
  const check = (body: object) => () =>
    checkReply("POST", "/api/v1/commands/build", 200, "application/json", body);
  expect(check({ building: 1 })).not.toThrow();
  expect(check({ building: 1, extra: 1 })).toThrow("additionalProperty");
  expect(check({})).toThrow("missingProperty");
  expect(check({ building: "1" })).toThrow("must be integer");
});

test("a wrong request gets its status and code", async ({ realm, ilya }) => {
  expectProblem(await realm.fetch("nowhere"), 404, "unknown_route");
  expectProblem(await realm.fetch("commands/build"), 405, "wrong_method");
  expectProblem(await realm.fetch("views/city"), 401, "not_signed_in");
  expectProblem(await ilya.try("fly"), 404, "unknown_command");
  expectProblem(await ilya.look("stars"), 404, "unknown_view");
  expectProblem(await ilya.try("build", "{"), 400, "malformed");
  expectProblem(await ilya.try("build", "[]"), 400, "wrong_type");
  expectProblem(await ilya.try("build", {}), 400, "missing_field");
  expectProblem(await ilya.try("fill_jobs", { all: true }), 400, "unknown_field");
  expectProblem(await ilya.try("upgrade", '{"building":1,"building":2}'), 400, "duplicate_field");
  expectProblem(await ilya.try("build", { type: "house", x: 23, y: 23 }), 400, "off_grid");
  expectProblem(await ilya.try("build", { type: "wall", x: 0, y: 0 }), 409, "town_hall_too_low");
  expectProblem(await ilya.try("fill_jobs", {}, "k".repeat(256)), 400, "out_of_range");
  expectProblem(await ilya.try("fill_jobs", " ".repeat(70_000)), 413, "too_large");
});

test("a player hears their own events and the realm's", async ({ realm, ilya }) => {
  const stream = await (await realm.player("Alyosha")).listen();
  await ilya.do("build", { type: "house", x: 2, y: 2 });
  await ilya.do("dev_advance", { seconds: 1 });
  await expect.poll(() => stream.names).toEqual(["time_advanced"]);
});

test.describe("as it runs by default", () => {
  test.use({ flags: "--no-dev --clock real --rate-limit 2" });

  test("dev commands are forbidden", async ({ realm, ilya }) => {
    expectProblem(await ilya.try("dev_advance", { seconds: 1 }), 403, "dev_only");
    expect((await realm.fetch("session")).body).toEqual({
      dev: false,
      clock: "real",
      paused: false,
      sign_up: "open",
    });
  });

  test("one player's haste limits nobody else", async ({ realm, ilya }) => {
    const replies = await Promise.all(Array.from({ length: 60 }, () => ilya.look("city")));
    const refused = replies.filter((reply) => reply.body.code === "too_often");
    expect(refused[0]?.headers.get("Retry-After")).toBe("1");
    expect(refused.length).toBeLessThanOrEqual(54);
    await (await realm.player("Alyosha")).view("city");
  });
});
