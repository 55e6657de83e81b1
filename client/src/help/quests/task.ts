/** What a quest asks of the player next. The server's refusals say what stands in the way. */
import { Refused } from "../../base/api/http.ts";
import {
  type Building,
  type BuildingType,
  type City,
  type MapObject,
  type March,
  type Quest,
  RESOURCES,
  type Refusal,
  TROOPS,
  type Troop,
} from "../../base/api/types.ts";
import type { fetchView } from "../../base/api/views.ts";
import { distance } from "../../base/canvas/geometry.ts";

type Mission = "attack" | "gather" | "scout";
type Room = "veche" | "feast" | "crafts";

export type Task =
  | { readonly kind: "claim" | "workers" | "circle" | "season" | "none" }
  | { readonly kind: "bogatyr" }
  | { readonly kind: "journey"; readonly journey?: string }
  | { readonly kind: "build"; readonly type: BuildingType }
  | { readonly kind: "exchange" | "offer"; readonly building: Building }
  | { readonly kind: "upgrade"; readonly building: Building }
  /** A panel that opens from a building's sheet, and the button to press there, unless that is the player's to choose. */
  | { readonly kind: "visit"; readonly building: Building; readonly panel: Room; readonly button?: string }
  | { readonly kind: "train" | "garrison"; readonly troop: Troop; readonly count: number }
  | { readonly kind: "march"; readonly mission: Mission; readonly landmark: MapObject }
  | {
      readonly kind: "wait";
      readonly on: "orders" | "marches" | "gatherers" | "riders" | "rest";
      readonly until: number;
    }
  | { readonly kind: "refused"; readonly refusal: Refusal };

/** Below this chance to win, more soldiers are advised instead of the attack. */
const SAFE_CHANCE = 0.8;
const RECRUITS = 10;
/** Tiles; the most that the map's view gives. */
const SIGHT = 32;
const NOTHING: Task = { kind: "none" };

/** A reward that the player has put off waits for as long as the stores would cut it. */
export function isPutOff({ id, lost_on_claim: lost = {} }: Quest, postponed: readonly string[]): boolean {
  return postponed.includes(id) && Object.values(lost).some(Boolean);
}

/** A claimed quest that a town which has started over is led through again, for no reward. */
const asLesson = (quest: Quest): Quest =>
  quest.again ? { ...quest, done: false, progress: quest.progress_again ?? 0, reward: {} } : quest;

/** A reward to claim; or else the first quest to do; or else a reward that was put off. */
export function currentQuest(quests: readonly Quest[], postponed: readonly string[] = []): Quest | undefined {
  const rewards = quests.filter(({ done, claimed }) => done && !claimed);
  return (
    rewards.find((quest) => !isPutOff(quest, postponed)) ??
    quests.map(asLesson).find(({ done }) => !done) ??
    rewards[0]
  );
}

/** Good for one answer. */
export class Adviser {
  /** Buildings may need each other in a ring, under an unlucky balance. */
  private readonly tried = new Set<BuildingType>();

  constructor(
    private readonly city: City,
    private readonly ask: typeof fetchView,
  ) {}

  async taskFor({ goal, building, troop, amount, progress, done }: Quest): Promise<Task> {
    if (done) return { kind: "claim" };
    switch (goal) {
      case "build":
        return building ? this.build(building) : NOTHING;
      case "level":
        return building ? this.raise(building) : NOTHING;
      case "mine":
        return this.build(this.city.deposits.includes("metal") ? "metal_mine" : "gold_mine");
      case "workers":
        return this.employ();
      case "people":
        return this.city.population.housing_cap < amount ? this.enlarge("house") : NOTHING;
      case "train":
        return this.train(troop, amount - progress);
      case "garrison":
        return this.garrison(amount);
      case "camps":
      case "camp_level":
        return this.march("attack", () => this.nearestCamp(goal === "camps" ? 1 : amount));
      case "send_gatherers":
      case "gather":
        return this.march("gather", () => this.ask("nearest", { kind: "node" }));
      case "scout":
      case "raid":
        return this.march(goal === "raid" ? "attack" : "scout", () => this.weakestNeighbour());
      case "repel":
      case "rescue":
      case "outpost_glory":
      case "kiev_glory":
        return { kind: "season" };
      case "charter":
        return this.attendVeche();
      case "feast":
        return this.feast();
      case "craft":
        return this.craft();
      case "bogatyr":
      case "bogatyr_level":
      case "journeys":
      case "bylinas":
        return this.ride();
      case "circle":
      case "rally":
        return { kind: "circle" };
      case "exchange":
      case "offer": {
        const market = this.city.buildings.find(({ type }) => type === "market");
        return market ? { kind: goal, building: market } : this.build("market");
      }
    }
  }

  private async build(type: BuildingType): Promise<Task> {
    const offer = (await this.ask("catalog")).buildings.find((each) => each.type === type);
    if (!offer) return NOTHING;
    return offer.refusal ? this.overcome(offer.refusal) : { kind: "build", type };
  }

  private async raise(type: BuildingType, pick: "highest" | "lowest" = "highest"): Promise<Task> {
    if (this.tried.has(type)) return NOTHING;
    this.tried.add(type);
    const standing = this.city.buildings
      .filter((each) => each.type === type)
      .sort((a, b) => a.level - b.level);
    const building = standing.at(pick === "highest" ? -1 : 0);
    if (!building) return this.build(type);
    const order = this.city.orders.find((each) => each.building === building.id);
    if (order) return { kind: "wait", on: "orders", until: order.done_at };
    const { upgrade_refusal: refusal } = await this.ask("building", { building: building.id });
    return refusal ? this.overcome(refusal) : { kind: "upgrade", building };
  }

  /** One more if it may be built, or else a level more. */
  async enlarge(type: BuildingType): Promise<Task> {
    const offer = (await this.ask("catalog")).buildings.find((each) => each.type === type);
    return offer && offer.count < offer.limit ? this.build(type) : this.raise(type, "lowest");
  }

  private async overcome(refusal: Refusal): Promise<Task> {
    if (refusal.town_hall_level) return this.raise("town_hall");
    if (refusal.code === "barracks_too_low") return this.raise("barracks");
    if (refusal.code === "smithy_too_low") return this.raise("smithy");
    const overflowing = RESOURCES.find((resource) => {
      const { amount, cap } = this.city.resources[resource];
      const missing = refusal.missing?.[resource];
      return missing && amount + missing > cap;
    });
    const store = overflowing && (await this.ask("rules")).resources[overflowing]?.store;
    return store ? this.raise(store as BuildingType) : { kind: "refused", refusal };
  }

  private visit(type: BuildingType, panel: Room, button?: string): Task {
    const building = this.city.buildings.find((each) => each.type === type);
    return building ? { kind: "visit", building, panel, button } : NOTHING;
  }

  private async attendVeche(): Promise<Task> {
    const { offered, town_hall_level } = await this.ask("charters");
    if (offered.length > 0) return this.visit("town_hall", "veche");
    return town_hall_level ? this.raise("town_hall") : NOTHING;
  }

  private async feast(): Promise<Task> {
    const { refusal } = await this.ask("next_feast");
    return refusal ? this.overcome(refusal) : this.visit("town_hall", "feast", "do-feast");
  }

  /** The quickest that can be learned now, or else what stands in the way of the quickest of all. */
  private async craft(): Promise<Task> {
    const order = this.city.orders.find(({ kind }) => kind === "craft");
    if (order) return { kind: "wait", on: "orders", until: order.done_at };
    const offers = (await this.ask("crafts")).crafts
      .filter(({ next }) => next)
      .sort((a, b) => (a.next?.seconds ?? 0) - (b.next?.seconds ?? 0));
    const offer = offers.find(({ refusal }) => !refusal) ?? offers[0];
    if (!offer) return NOTHING;
    return offer.refusal
      ? this.overcome(offer.refusal)
      : this.visit("smithy", "crafts", `craft-${offer.craft}`);
  }

  private async employ(): Promise<Task> {
    const { population, jobs } = this.city;
    if (population.free_workers === 0) {
      return population.total < population.housing_cap ? NOTHING : this.enlarge("house");
    }
    const hasVacancy = Object.values(jobs).some(({ workers, places }) => workers < places);
    return hasVacancy ? { kind: "workers" } : this.enlarge("sawmill");
  }

  private async train(only: Troop | undefined, count: number): Promise<Task> {
    const order = this.city.orders.find(({ kind, troop }) => kind === "train" && (!only || troop === only));
    if (order) return { kind: "wait", on: "orders", until: order.done_at };
    const troop = only ?? "infantry";
    const { refusal } = await this.ask("training", { troop, count, take_workers: true });
    return refusal ? this.overcome(refusal) : { kind: "train", troop, count };
  }

  private async garrison(amount: number): Promise<Task> {
    const { army } = this.city;
    const lacking = amount - TROOPS.reduce((sum, each) => sum + army[each].garrison, 0);
    const troop = TROOPS.reduce((best, each) => (army[each].free > army[best].free ? each : best));
    const { free, garrison } = army[troop];
    if (free === 0) return this.train(undefined, lacking);
    return { kind: "garrison", troop, count: garrison + Math.min(lacking, free) };
  }

  private ride(): Task {
    const { bogatyrs, riders, journey_offers } = this.city;
    if (bogatyrs.length === 0) return { kind: "bogatyr" };
    const [rider] = [...riders].sort((a, b) => (a.arrives_at ?? 0) - (b.arrives_at ?? 0));
    if (rider && rider.arrives_at === undefined) return { kind: "journey", journey: rider.journey };
    if (journey_offers > 0 && bogatyrs.some(({ place }) => place === "home")) return { kind: "journey" };
    if (rider?.arrives_at) return { kind: "wait", on: "riders", until: rider.arrives_at };
    const [until] = bogatyrs.flatMap(({ rests_until }) => rests_until ?? []);
    if (until) return { kind: "wait", on: "rest", until };
    return this.awaitMarch(({ id }) => bogatyrs.some(({ march }) => march === id)) ?? NOTHING;
  }

  private awaitMarch(which: (march: March) => boolean): Task | undefined {
    const [soonest] = this.city.marches
      .filter(which)
      .flatMap(({ state, arrives_at: until }) => (until === undefined ? [] : { state, until }))
      .sort((a, b) => a.until - b.until);
    if (!soonest) return undefined;
    return {
      kind: "wait",
      on: soonest.state === "gathering" ? "gatherers" : "marches",
      until: soonest.until,
    };
  }

  private async march(mission: Mission, find: () => Promise<MapObject | undefined>): Promise<Task> {
    const { army, marches, march_slots } = this.city;
    const underWay = this.awaitMarch(
      (march) =>
        marches.length >= march_slots ||
        (march.mission === mission && (mission === "gather" || march.state === "outbound")),
    );
    if (underWay) return underWay;
    const strengthen = () => this.awaitMarch(() => true) ?? this.train(undefined, RECRUITS);
    const types = TROOPS.filter((troop) => army[troop].free > 0);
    if (types.length === 0) return strengthen();
    try {
      const landmark = await find();
      if (!landmark) return NOTHING;
      if (mission === "attack") {
        const troops = Object.fromEntries(types.map((troop) => [troop, army[troop].free]));
        const { win_chance = 1 } = await this.ask("forecast", { x: landmark.x, y: landmark.y, ...troops });
        if (win_chance < SAFE_CHANCE) return strengthen();
      }
      return { kind: "march", mission, landmark };
    } catch (error) {
      if (error instanceof Refused && error.status === 409) return NOTHING;
      throw error;
    }
  }

  private async around(): Promise<MapObject[]> {
    const { x, y } = this.city;
    const { objects } = await this.ask("map", { x, y, radius: SIGHT });
    return objects.sort((a, b) => distance(a, this.city) - distance(b, this.city));
  }

  /** The weakest that is of this level or above. */
  private async nearestCamp(least: number): Promise<MapObject | undefined> {
    const { player } = this.city;
    return (await this.around())
      .filter(({ level = 0, claimed_by = player }) => level >= least && claimed_by === player)
      .sort((a, b) => (a.level ?? 0) - (b.level ?? 0))[0];
  }

  /** Never a person's city: whether to make an enemy is for the player to say. */
  private async weakestNeighbour(): Promise<MapObject | undefined> {
    const { circle } = this.city;
    return (await this.around())
      .filter((each) => each.bot && (circle === undefined || each.circle !== circle))
      .sort((a, b) => (a.town_hall_level ?? 0) - (b.town_hall_level ?? 0))[0];
  }
}
