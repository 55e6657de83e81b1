/** Fetches the terrain and the landmarks that the view needs, and no more often than the server likes. */
import { fetchView } from "../../base/api/views.ts";
import type { Rect } from "../../base/canvas/geometry.ts";
import { landmarks } from "../../base/scenes/map.ts";
import { requester } from "../../base/state/request.ts";
import { Atlas } from "./atlas.ts";
import { Survey } from "./survey.ts";

const REST_MS = 300;
/** Other players' doings raise no event here, so the landmarks are fetched this often while the map is open. */
const FRESH_MS = 30_000;

let kept: { readonly realm: string; readonly atlas: Atlas } | undefined;

/** The atlas outlives the screen. `realm` is any text that changes when the map may have. */
export function atlasFor(realm: string, size: number): Atlas {
  if (kept?.realm !== realm) {
    kept = { realm, atlas: new Atlas(size, (square) => fetchView("terrain", square)) };
    landmarks.value = [];
  }
  return kept.atlas;
}

export class Feed {
  private readonly stopping = new AbortController();
  private readonly send = requester(() => this.load(), this.stopping.signal, REST_MS);
  private readonly survey: Survey;
  private readonly timer = setInterval(() => this.renew(), FRESH_MS);
  private needs: { readonly ground: Rect; readonly landmarks: Rect } | null = null;
  private stale = false;

  constructor(
    private readonly atlas: Atlas,
    private readonly terrainArrived: () => void,
  ) {
    this.survey = new Survey(atlas.size, async (square) => (await fetchView("map", square)).objects);
  }

  /** Both are in tiles. */
  need(ground: Rect, landmarks: Rect): void {
    this.needs = { ground, landmarks };
    if (this.stale || !this.atlas.covers(ground) || !this.survey.covers(landmarks)) this.send();
  }

  /** What stands on the map may have changed. */
  renew(): void {
    this.stale = true;
    this.send();
  }

  /** Renews once a camp or a node is due back. */
  tick(time: number): void {
    if (this.survey.isOverdue(time)) this.renew();
  }

  stop(): void {
    clearInterval(this.timer);
    this.stopping.abort();
  }

  private async load(): Promise<void> {
    // Both must end before the next load starts, even if one fails early.
    for (const result of await Promise.allSettled([this.loadGround(), this.loadLandmarks()])) {
      if (result.status === "rejected") throw result.reason;
    }
  }

  private async loadGround(): Promise<void> {
    if (!this.needs || this.atlas.covers(this.needs.ground)) return;
    await this.atlas.load(this.needs.ground).finally(this.terrainArrived);
  }

  private async loadLandmarks(): Promise<void> {
    if (!this.needs || (!this.stale && this.survey.covers(this.needs.landmarks))) return;
    this.stale = false;
    try {
      await this.survey.load(this.needs.landmarks);
    } catch (error) {
      this.stale = true;
      throw error;
    }
    landmarks.value = this.survey.landmarks;
  }
}
