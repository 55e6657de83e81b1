/** The picture of a battle. Its parts are images, which reenactment.css moves as the beats pass. */
import type { Battle, MarchReport, Troop } from "../../base/api/types.ts";
import { chance } from "../../base/art/chance.ts";
import { BANDIT_COLOUR } from "../../base/art/map/camps.ts";
import { HORDE_COLOUR } from "../../base/art/map/horde.ts";
import { palette } from "../../base/art/palette.ts";
import { shift } from "../../base/art/pen.ts";
import { figure } from "../../base/art/tales/figures.ts";
import * as art from "../../base/art/tales/hosts.ts";
import { cropped, frame } from "../../base/art/tales/pictures.ts";
import { HEIGHT, PLACES, WIDTH } from "../../base/art/tales/places.ts";
import { memo } from "../../base/canvas/memo.ts";
import type { Drawing } from "../../base/canvas/shapes.ts";
import type { Cast, Host, Role } from "./cast.ts";

const { red, teal, rust, gold, blue, leaf, iron, fir } = palette;
const COLOURS = {
  own: [red, teal, rust, gold, leaf, "#b5527f", "#6aa9c9", "#8a5a2b"],
  other: [blue, "#7d3b6b", iron, fir, "#5560b8", "#3d3a4d"],
};

export function colourOf({ folk }: Host, company: number, isOwn: boolean): string {
  if (folk !== "rus") return folk === "horde" ? HORDE_COLOUR : BANDIT_COLOUR;
  const colours = COLOURS[isOwn ? "own" : "other"];
  return colours[company % colours.length] ?? red;
}

/** Every actor is drawn in a square of this side, with its feet in the middle of the lower edge. */
const BOX = 170;
const boxed = (drawing: Drawing): string => cropped(shift(BOX / 2, BOX - 4, drawing), BOX, BOX);
const whole = (drawing: Drawing): string => cropped(drawing, WIDTH, HEIGHT);

type Place = "field" | "forest" | "steppe" | "winter";
type Home = keyof typeof art.HOMES;

const pictures = {
  soldier: memo((folk: art.Folk, troop: Troop, colour: string, face: number) =>
    boxed(art.soldier(folk, troop, colour, face)),
  ),
  banner: memo((colour: string) => boxed(art.banner(colour))),
  hero: memo((name: string) => boxed(figure(name))),
  prop: memo((name: "arrow" | "melee") => boxed(shift(0, -8, name === "arrow" ? art.arrow : art.melee))),
  cover: memo((name: "breach" | "frame") => whole(name === "frame" ? frame : art.breach)),
  backdrop: memo((place: Place, home: Home, wall: number) =>
    whole([PLACES[place](), art.HOMES[home], art.wall(wall)]),
  ),
};

function settingOf({ target }: MarchReport, { attacker, defender }: Cast): [Place, Home] {
  if (target.kind === "kiev") return ["winter", "kiev"];
  if (defender.folk === "bandits") return ["forest", "den"];
  if (defender.folk === "horde") return ["steppe", "tents"];
  return [attacker.folk === "horde" ? "steppe" : "field", target.kind === "city" ? "town" : "nothing"];
}

interface Spot {
  /** From the host's own edge of the picture. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

const [FRONT, REAR, FAR, NEAR] = [110, 30, 138, 184];

/** Ranks run into the depth of the picture, and close up as the host grows. */
function spotOf(index: number, count: number): Spot {
  const inRank = Math.min(count, count > 24 ? 6 : count > 9 ? 4 : 3);
  const gap = Math.min((FRONT - REAR) / Math.max(Math.ceil(count / inRank) - 1, 1), 27);
  const depth = inRank > 1 ? 1 - (index % inRank) / (inRank - 1) : 0.6;
  return {
    x: FRONT - Math.floor(index / inRank) * gap + (index % 2 ? -6 : 4) + chance(index) * 4,
    y: FAR + depth * (NEAR - FAR),
    size: (count > 24 ? 0.32 : count > 9 ? 0.39 : 0.46) * (0.88 + depth * 0.2),
  };
}

interface ActorProps extends Spot {
  readonly src: string;
  readonly kind: string;
  readonly side?: Role;
  readonly falls?: boolean;
}

function Actor({ src, kind, side, falls, x, y, size }: ActorProps) {
  const style = {
    left: `${((side === "defender" ? WIDTH - x : x) / WIDTH) * 100}%`,
    bottom: `${100 - (y / HEIGHT) * 100}%`,
    width: `${((BOX * size) / WIDTH) * 100}%`,
    zIndex: Math.round(y),
    "--lag": chance(x, y).toFixed(2),
  };
  return (
    <span class={`actor ${kind}`} data-role={side} data-falls={falls || undefined} style={style}>
      <img src={src} alt="" draggable={false} />
    </span>
  );
}

function Ranks({ host, isOwn, tsar }: { host: Host; isOwn: boolean; tsar?: string }) {
  const { role, folk, figures, companies } = host;
  const heroes = [...companies.flatMap(({ bogatyr }) => bogatyr ?? []), ...(tsar ? [tsar] : [])];
  const spots = figures.map((_, index) => spotOf(index, figures.length));
  const archers = spots.filter((_, index) => figures[index]?.troop === "archer");
  return (
    <>
      {companies.map((_, index) => (
        <Actor
          key={index}
          kind="standard"
          side={role}
          src={pictures.banner(colourOf(host, index, isOwn))}
          x={FRONT - 4 - (index + 0.5) * Math.min(26, 80 / companies.length)}
          y={FAR - 2}
          size={0.42 + (index % 2) * 0.08}
        />
      ))}
      {figures.map(({ troop, company, falls }, index) => (
        <Actor
          key={index}
          kind={`soldier ${troop}`}
          side={role}
          falls={falls}
          src={pictures.soldier(folk, troop, colourOf(host, company, isOwn), index % art.FACES)}
          {...spotOf(index, figures.length)}
        />
      ))}
      {heroes.map((name, index) => (
        <Actor
          key={index}
          kind="hero"
          side={role}
          src={pictures.hero(name)}
          x={name === tsar ? 30 : 120 - index * Math.min(30, 100 / heroes.length)}
          y={NEAR + 6}
          size={heroes.length > 3 ? 0.52 : 0.64}
        />
      ))}
      {archers.map(({ x, y }, index) => (
        <Actor
          key={index}
          kind="arrow"
          side={role}
          src={pictures.prop("arrow")}
          x={x + 12}
          y={y - 22}
          size={0.3}
        />
      ))}
    </>
  );
}

/** Defenders of whom nothing was learned are shadows. */
const Shadows = ({ folk }: Host) =>
  Array.from({ length: 20 }, (_, index) => (
    <Actor
      key={index}
      kind="unknown"
      side="defender"
      src={pictures.soldier(folk, "infantry", iron, 0)}
      {...spotOf(index, 20)}
    />
  ));

interface Props {
  readonly report: MarchReport;
  readonly battle: Battle;
  readonly cast: Cast;
  readonly own: Role;
  /** The beats so far, the present one last. */
  readonly beats: readonly string[];
}

export function Field({ report, battle, cast, own, beats }: Props) {
  const { wall = 0, wall_cancelled = 0 } = battle.defender ?? {};
  const tsar = report.target.kind === "kiev" ? "kalin" : undefined;
  return (
    <div
      class="battlefield"
      aria-hidden="true"
      data-beat={beats.at(-1)}
      data-past={beats.join(" ")}
      data-winner={battle.winner}
      data-wall={wall}
    >
      <img src={pictures.backdrop(...settingOf(report, cast), wall)} alt="" draggable={false} />
      {wall_cancelled > 0 && <img class="breach" src={pictures.cover("breach")} alt="" />}
      <Ranks host={cast.attacker} isOwn={own === "attacker"} />
      <Ranks host={cast.defender} isOwn={own === "defender"} tsar={tsar} />
      {cast.defender.count === undefined && <Shadows {...cast.defender} />}
      {beats.at(-1) === "clash" && (
        <Actor kind="melee" src={pictures.prop("melee")} x={150} y={NEAR - 14} size={0.85} />
      )}
      <img class="frame" src={pictures.cover("frame")} alt="" draggable={false} />
    </div>
  );
}
