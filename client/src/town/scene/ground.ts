/** All that lies under and behind the buildings, baked into tiles. */
import { chance } from "../../base/art/chance.ts";
import { scenery } from "../../base/art/country/scenery.ts";
import { light, mix, palette, translucent } from "../../base/art/palette.ts";
import { disc, oval, place, polygon, polyline, repeat } from "../../base/art/pen.ts";
import { CELL, facet, onFloor } from "../../base/art/space.ts";
import { Bakery } from "../../base/canvas/bakery.ts";
import { overlap, widened } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { type Drawing, type Sprite, sprite } from "../../base/canvas/shapes.ts";
import {
  type Bitmap,
  blankBitmap,
  cover,
  discard,
  easel,
  finished,
  paint,
  type Surface,
  stretch,
  type Tint,
  visible,
} from "../../base/canvas/surface.ts";
import { TiledLayer } from "../../base/canvas/tiles.ts";
import { type Footprint, isBare, type Town, type TownBuilding } from "../../base/scenes/town.ts";
import { countryAround, type Plantings } from "./country.ts";
import { pictureBounds } from "./limits.ts";
import { buildingModel } from "./models.ts";
import { centreOf, cornersOf, gridToPicture } from "./projection.ts";
import { centreLine, gateCell, LANE, type Road } from "./roads.ts";

const VERGE = mix(palette.road, palette.meadow, 0.5);
const YARD = mix(palette.road, palette.grass, 0.25);
const SHADOW = "#33303a38";
/** No planting reaches further than this from its foot, in units of the picture. */
const PLANT_REACH = 80;
/** Cells that the road runs on beyond the gate, which takes it out of the picture. */
const HIGHWAY = 70;
const GRAIN_SIDE = 256;
/** Pixels of the sketch to a unit of the picture. */
const SKETCH_SCALE = 0.25;

/** The speckle of paper, in device pixels. */
const grain = memo((): HTMLCanvasElement => {
  const context = blankBitmap(GRAIN_SIDE, GRAIN_SIDE);
  const image = context.createImageData(GRAIN_SIDE, GRAIN_SIDE);
  const { data } = image;
  data.set([90, 56, 30]);
  for (let filled = 4; filled < data.length; filled *= 2) data.copyWithin(filled, 0, filled);
  for (let i = 0; i < GRAIN_SIDE ** 2; i++) {
    const roll = chance(i);
    data[i * 4 + 3] = roll * roll * roll * 26;
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
});

function shadowOf(building: TownBuilding): Drawing {
  const { mass } = buildingModel(building, building.id);
  const [x, y] = [building.x * CELL + mass.x, building.y * CELL + mass.y];
  const [right, front, cast] = [x + mass.w, y + mass.d, mass.h * 0.55];
  return facet(
    [
      [x - 2, front + 3],
      [x, y],
      [right + cast, y - 3],
      [right + cast, front - 3],
      [right, front + 3],
    ],
    SHADOW,
    0,
  );
}

function yardOf({ x, y, width, height }: TownBuilding, colour: string, rim: number): Drawing {
  const inner = { x: x + 0.25, y: y + 0.25, width: width - 0.5, height: height - 0.5 };
  return polygon(cornersOf(inner), colour, rim, colour);
}

/** A round of trodden earth, set with rings of cobbles. */
function paving(square: Footprint): Drawing {
  const radius = square.width * CELL * 0.53;
  const cobbles = repeat(4, (ring) =>
    repeat(6 + ring * 6, (i) => {
      const [angle, out] = [((i + ring / 2) / (6 + ring * 6)) * 2 * Math.PI, (radius * (ring + 1)) / 4.6];
      const tone = mix(palette.stone, palette.cream, chance(ring, i));
      return {
        ...oval(Math.cos(angle) * out, Math.sin(angle) * out, 3, 2.7, tone, 0.4),
        stroke: palette.soil,
      };
    }),
  );
  const round = [disc(0, 0, radius + 1.5, VERGE, 0), disc(0, 0, radius, palette.road, 0), cobbles];
  return place(gridToPicture(centreOf(square)), onFloor(round));
}

function wornGround({ grid, buildings }: Town, roads: readonly Road[], square: Footprint | null): Sprite[] {
  const gate = gateCell(grid);
  const lines = [...roads, [gate, { x: gate.x, y: gate.y + HIGHWAY }]].map((road) =>
    centreLine(road).map(gridToPicture),
  );
  const [right, bottom] = [grid.width + LANE, grid.height + LANE];
  const wallShadows = [
    { x: -LANE, y: -LANE, width: 0.55, height: bottom + LANE },
    { x: right, y: -LANE, width: 0.55, height: bottom + LANE },
  ];
  return [
    ...lines.map((line) => polyline(line, 20, VERGE)),
    ...buildings.map((building) => [yardOf(building, VERGE, 15), yardOf(building, YARD, 12)]),
    ...lines.map((line) => polyline(line, 17, palette.road)),
    ...lines.map((line) => polyline(line, 7, light(palette.road, 0.35))),
    ...lines.map((line) => ({ ...polyline(line, 1.3, translucent(palette.soil, 0.35)), dots: 13 })),
    ...(square ? [paving(square)] : []),
    ...buildings.map(shadowOf),
    ...wallShadows.map((strip) => polygon(cornersOf(strip), SHADOW, 0)),
  ].map(sprite);
}

export class Ground {
  private readonly layer: TiledLayer;
  /** Its own, for in mid-zoom the tiles are at another scale than the buildings. */
  private readonly bakery: Bakery;
  private worn: readonly Sprite[] = [];
  private town: Town | null = null;
  private layout = "";
  /** The whole country, small and without the paths. It is baked when it is first needed. */
  private miniature: Bitmap | null = null;

  constructor(private readonly tint: Tint) {
    this.bakery = new Bakery(tint);
    this.layer = new TiledLayer({
      paint: (tile) => this.paintTile(tile),
      sketch: (surface) => this.sketch(surface),
    });
  }

  show(town: Town, roads: readonly Road[], square: Footprint | null): void {
    const layout = JSON.stringify([
      town.grid,
      town.buildings.map((each) => [cornersOf(each), shadowOf(each)]),
      roads,
      square,
    ]);
    this.town = town;
    if (layout === this.layout) return;
    this.layout = layout;
    this.worn = wornGround(town, roads, square);
    this.layer.renew();
  }

  /** Tells whether some of it is still to be baked. */
  draw(surface: Surface, zooming: boolean): boolean {
    this.layer.draw(surface, zooming);
    return this.layer.behind;
  }

  clear(): void {
    this.layer.clear();
    this.bakery.clear();
    if (this.miniature) discard(this.miniature);
    this.miniature = null;
  }

  private sketch(surface: Surface): void {
    // The miniature would cost as much as the tiles that it stood in for.
    if (!this.town || !this.layer.wasWhole) {
      this.prime(surface);
      return;
    }
    const { grid } = this.town;
    const whole = pictureBounds(grid);
    if (!this.miniature) {
      const { land, water, woods } = countryAround(grid.width, grid.height);
      const scale = SKETCH_SCALE;
      const context = easel((whole.right - whole.left) * scale, (whole.bottom - whole.top) * scale, false);
      const small = { context, scale, origin: { x: -whole.left * scale, y: -whole.top * scale } };
      const nursery = new Bakery(this.tint);
      this.prime(small);
      this.spread(small, [...land, ...water]);
      this.plant(small, woods, nursery);
      this.miniature = finished(context);
      nursery.clear();
    }
    stretch(surface, this.miniature, whole);
  }

  private *paintTile(tile: Surface): Generator<void> {
    if (!this.town) return;
    const { grid } = this.town;
    const { land, cover: herbs, water, woods } = countryAround(grid.width, grid.height);
    this.prime(tile);
    this.spread(tile, land);
    this.plant(tile, herbs);
    yield;
    this.spread(tile, this.worn);
    this.spread(tile, water);
    tile.context.drawImage(grain(), 0, 0);
    yield;
    this.plant(tile, woods);
  }

  private prime(surface: Surface): void {
    cover(surface, this.tint(palette.meadow));
  }

  private spread(surface: Surface, sprites: readonly Sprite[]): void {
    const view = visible(surface);
    for (const { shapes, bounds } of sprites) if (overlap(bounds, view)) paint(surface, shapes, this.tint);
  }

  private plant(surface: Surface, plantings: Plantings, bakery = this.bakery): void {
    const bare = this.town ? isBare(this.town) : false;
    for (const each of plantings(widened(visible(surface), PLANT_REACH))) {
      bakery.draw(surface, scenery(each.kind, each.variant, bare), each);
    }
  }
}
