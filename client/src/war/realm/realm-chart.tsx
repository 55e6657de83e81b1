/** The map zoomed out to the whole realm. */
import "./realm.css";
import { useMemo, useState } from "preact/hooks";
import type { RealmMap } from "../../base/api/types.ts";
import { clamp, type Point } from "../../base/canvas/geometry.ts";
import { circleName } from "../../base/i18n/names.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { city, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { colourOf, groundPicture, landsPicture, type Marks, placesPicture, SIGNS } from "./picture.ts";
import { text } from "./text.ts";

/** The `terrain` view's greatest. */
const SAMPLES = 32;

/** The Circle's town that is nearest to the middle of its land. */
function heartOf({ towns }: RealmMap, circle: number): Point {
  const own = towns.filter((town) => town.circle === circle);
  const remoteness = (from: Point) =>
    own.reduce((sum, { x, y }) => sum + Math.hypot(x - from.x, y - from.y), 0);
  return own.reduce((best, town) => (remoteness(town) < remoteness(best) ? town : best));
}

function useKiev(): Marks["kiev"] {
  const { reply } = useView("kiev");
  if (!reply || reply.state === "none") return undefined;
  const { x, y, state } = reply;
  return { x, y, look: state === "besieged" || state === "fallen" ? state : "whole" };
}

function Picture({ chart, kiev, go }: { chart: RealmMap; kiev: Marks["kiev"]; go: (tile: Point) => void }) {
  const { x, y, radius } = chart;
  const step = Math.ceil(radius / SAMPLES);
  const { reply: terrain } = useView("terrain", { query: { x, y, radius: Math.ceil(radius / step), step } });
  const { circle } = city();
  const ground = useMemo(() => groundPicture(chart, terrain, step), [x, y, radius, terrain?.tiles]);
  const [lands, places] = useMemo(
    () => [landsPicture(chart, circle), placesPicture(chart, { circle, home: city(), kiev })],
    [chart, kiev?.look],
  );
  function tap({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const along = (middle: number, pixels: number) =>
      clamp(Math.round(middle + (pixels / width - 0.5) * 2 * radius), 0, rules().map_size - 1);
    // A key presses the middle.
    go(detail === 0 ? chart : { x: along(x, clientX - left), y: along(y, clientY - top) });
  }
  return (
    <button type="button" class="realm-picture" aria-label={text().chart} onClick={tap}>
      <img src={ground} alt="" draggable={false} />
      <img class="lands" src={lands} alt="" draggable={false} />
      <img src={places} alt="" draggable={false} />
    </button>
  );
}

export function RealmChart({ onLeave }: { onLeave: () => void }) {
  const [reach, setReach] = useState<"whole" | "near">("whole");
  const { reply: chart } = useView("realm_map", { query: { near: reach === "near" } });
  const kiev = useKiev();
  if (!chart) return <Loading />;
  const { whole, near, hint, sampled, towns } = text();
  const isSampled = chart.stride > 1;
  function go({ x, y }: Point): void {
    onLeave();
    showOnMap(x, y);
  }
  const signs = { home: city(), kiev, outpost: chart.outposts[0], road: chart.roads[0]?.to };
  return (
    <div class="realm evident">
      <Picture chart={chart} kiev={kiev} go={go} />
      <div class="stack">
        {(isSampled || reach === "near") && (
          <Choice label={text().reach} options={{ whole, near }} chosen={reach} onChoose={setReach} />
        )}
        <p class="aside">{isSampled ? `${sampled(chart.stride ** 2)} ${hint}` : hint}</p>
        <div class="realm-key">
          {(["home", "kiev", "outpost", "road"] as const).map((sign) => {
            const tile = signs[sign];
            return (
              tile && (
                <button type="button" key={sign} onClick={() => go(tile)}>
                  <img src={SIGNS[sign]} alt="" /> {text()[sign]}
                </button>
              )
            );
          })}
          {chart.lands.map(({ circle, name, towns: count }) => (
            <button type="button" key={circle} onClick={() => go(heartOf(chart, circle))}>
              <i style={{ background: colourOf(chart, circle, city().circle) }} />
              <span>
                <bdi>{circleName(name)}</bdi>{" "}
                {!isSampled && reach === "whole" && <small>{towns(count)}</small>}
              </span>
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
