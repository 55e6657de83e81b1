// The quests' advice, followed to the letter against the real rules.
import { expect, test } from "@playwright/test";
import { Refused } from "../../src/base/api/http.ts";
import { type Refusal, TROOPS } from "../../src/base/api/types.ts";
import type { fetchView } from "../../src/base/api/views.ts";
import { Adviser, currentQuest, type Task } from "../../src/help/quests/task.ts";
import { FIRST_AMOUNT, likelyTrade } from "../../src/saga/market/choice.ts";
import { startServer } from "../support/server.ts";

const LAST_QUEST = "siege";
const MOST_TASKS = 1000;
const IDLE_SECONDS = 4 * 3600;

test("a player who only does the tasks of the quests is never refused, and meets every kind of goal", async () => {
  const server = await startServer(["--bots", "12", "--seed", "1"]);
  let token = "";
  async function call<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await fetch(`${server.url}/api/v1/${path}`, {
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const reply: unknown = await response.json();
    if (!response.ok) throw new Refused(response.status, reply as Refusal);
    return reply as Reply;
  }
  const view: typeof fetchView = (name, query) =>
    call(`views/${name}?${new URLSearchParams(query as Record<string, string> | undefined)}`);
  const command = (name: string, body: object) => call(`commands/${name}`, body);

  async function run(task: Task, quest: string): Promise<unknown> {
    const { now, army, resources } = await view("city");
    switch (task.kind) {
      case "claim":
        return command("quest_claim", { quest });
      case "build": {
        const { x, y } = await view("free_place", { type: task.type });
        return command("build", { type: task.type, x, y });
      }
      case "upgrade":
        return command("upgrade", { building: task.building.id });
      case "exchange":
        return command("exchange", { ...likelyTrade(resources), amount: FIRST_AMOUNT });
      case "offer": {
        const { give, get } = likelyTrade(resources);
        const { resources: goods } = await view("rules");
        const asked = Math.round((FIRST_AMOUNT * goods[give].worth) / goods[get].worth);
        return command("offer", { give: { [give]: FIRST_AMOUNT }, get: { [get]: asked } });
      }
      case "workers":
        return command("fill_jobs", {});
      case "train":
        return command("train", { troop: task.troop, count: task.count, take_workers: true });
      case "garrison":
        return command("set_garrison", { troop: task.troop, count: task.count });
      case "bogatyr":
        return command("bogatyr_choose", { bogatyr: "ilya" });
      case "journey": {
        const { offers, under_way } = await view("journeys");
        const choice = under_way[0]?.choices?.find(({ cost }) => !cost)?.choice;
        return task.journey
          ? command("journey_choose", { journey: task.journey, choice })
          : command("journey_start", { journey: offers[0]?.journey, bogatyr: "ilya" });
      }
      case "circle":
        return command("circle_found", { name: "Kiev" });
      case "visit":
        if (task.panel === "veche")
          return command("charter_choose", { charter: (await view("charters")).offered[0] });
        return task.panel === "feast"
          ? command("feast", {})
          : command("craft", { craft: task.button?.replace("craft-", "") });
      case "march": {
        const { mission, landmark } = task;
        const troops = Object.fromEntries(TROOPS.map((troop) => [troop, army[troop].free]));
        return command("march", { mission, x: landmark.x, y: landmark.y, troops });
      }
      case "wait":
        return command("dev_advance", { seconds: task.until - now });
      default:
        return command("dev_advance", { seconds: IDLE_SECONDS });
    }
  }

  try {
    ({ token } = await call<{ token: string }>("register", { name: "Ilya", password: "sword and shield" }));
    for (let count = 0; ; count++) {
      const quest = currentQuest((await view("quests")).quests);
      if (!quest || quest.id === LAST_QUEST) break;
      const task = await new Adviser(await view("city"), view).taskFor(quest);
      expect(count, `${quest.id} is stuck at ${JSON.stringify(task)}`).toBeLessThan(MOST_TASKS);
      await run(task, quest.id);
    }
    const { quests } = await view("quests");
    const goalsOf = (some: typeof quests) => new Set(some.map(({ goal }) => goal));
    expect(goalsOf(quests.filter(({ claimed }) => claimed))).toEqual(goalsOf(quests));
  } finally {
    await server.stop();
  }
});
