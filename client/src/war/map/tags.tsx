/**
 * The words on the map are page elements over the canvas, so they stay sharp at any zoom, and a keyboard
 * or a screen reader can reach every place. Fingers pass through them to the canvas.
 */

import type { MapObject } from "../../base/api/types.ts";
import { holds } from "../../base/art/map/grid.ts";
import { type BasicLandmark, FOOTING, footingOf, rulerOf } from "../../base/art/map/index.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { lookUp } from "../../base/features/registry.tsx";
import { compact, duration } from "../../base/i18n/format.ts";
import { circleName } from "../../base/i18n/names.ts";
import { headcount } from "../../base/i18n/words.ts";
import { type Detail, landmarks, openTarget, view } from "../../base/scenes/map.ts";
import { MINUTE } from "../../base/state/counting.ts";
import { city, now, speed } from "../../base/state/realm.ts";
import { Force } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { mapText } from "../words/map.ts";
import { coordinates, iconOf, titleOf } from "../words/places.ts";
import { rallyingText } from "../words/rallying.ts";
import { termsText } from "../words/terms.ts";
import { warText } from "../words/war.ts";
import { isMate } from "./missions.ts";
import { ralliesAt } from "./rallying.tsx";
import { LAYER_TILES } from "./scene.ts";

/** Tiles from a landmark's middle down to its tag. */
const dropOf = (kind: MapObject["kind"]): number => (footingOf(kind).up < FOOTING.city.up ? 0.32 : 0.7);

interface Props {
  readonly landmark: MapObject;
  readonly detail: Detail;
  /** The next tile in its row has a tag too. */
  readonly crowded: boolean;
}

/** The keyboard has come to a tag, which may lie past the edge of the view. */
type Reach = (tile: Point) => void;

const isNear = (detail: Detail): boolean => detail === "near" || detail === "close";

/** In whole real minutes until the last, which keeps the tag short. */
function Countdown({ until }: { until: number }) {
  const left = (until - now()) / speed.value;
  return (
    <>
      <Icon name="hourglass" />
      {duration(left > MINUTE ? Math.ceil(left / MINUTE) * MINUTE : left)}
    </>
  );
}

function CityWords({ landmark, detail }: Props) {
  const { circle_name, protected_until, truce_until } = landmark;
  const { mark, circle } = warText();
  const title = titleOf(landmark);
  return (
    <>
      <b class="map-level">{landmark.town_hall_level}</b>
      {(detail !== "far" || !landmark.bot) && (
        <bdi>{isNear(detail) || !landmark.bot ? title : title.split(" ")[0]}</bdi>
      )}
      {landmark.bot && <i class="map-bot">{mapText().botMark}</i>}
      {isMate(landmark) && <Icon name="circle" />}
      {protected_until && <Icon name="shield" label={mark.protection} />}
      {truce_until && <Icon name="truce" label={mark.truce} />}
      {landmark.vacation_until && <Icon name="hourglass" label={termsText().vacationMark} />}
      {landmark.answer_until && !isMate(landmark) && <Icon name="war" label={termsText().answerMark} />}
      {circle_name && detail !== "far" && (
        <span class={landmark.bot && detail !== "close" ? "unseen" : "map-circle"}>
          <span class="unseen">, {circle} </span>
          <bdi>{circleName(circle_name)}</bdi>
        </span>
      )}
    </>
  );
}

function CampWords({ landmark: { level, troops = {}, back_at, claimed_by }, detail, crowded }: Props) {
  if (level === undefined) {
    return back_at !== undefined && isNear(detail) ? (
      <Countdown until={back_at} />
    ) : (
      <Icon name="hourglass" />
    );
  }
  const isOthers = claimed_by !== undefined && claimed_by !== city().player;
  const shown = detail === "close" && !crowded ? <Force troops={troops} /> : compact(headcount(troops));
  return (
    <>
      <b class="map-level">{level}</b>
      {isNear(detail) && (isOthers ? <Icon name="shield" /> : shown)}
    </>
  );
}

function NodeWords({ landmark }: Props) {
  const { amount = 0, back_at, taken } = landmark;
  if (amount === 0 && back_at !== undefined) return <Countdown until={back_at} />;
  return (
    <>
      <Icon name={iconOf(landmark)} />
      {compact(amount)}
      {taken && <Icon name="banner" />}
    </>
  );
}

const WORDS = { city: CityWords, camp: CampWords, node: NodeWords };

function Tag({ onReach, ...props }: Props & { onReach: Reach }) {
  const { landmark, detail } = props;
  const { kind, x, y } = landmark;
  const Words = lookUp("landmarks", kind)?.Tag ?? WORDS[kind as BasicLandmark];
  const ruler = kind === "city" ? rulerOf(landmark, city()) : undefined;
  const name = [titleOf(landmark), ruler && mapText().ruler[ruler], coordinates(landmark)];
  return (
    <button
      type="button"
      class={`map-tag ${ruler ?? kind} ${isNear(detail) ? "near" : detail}`}
      style={{ left: `${(x * 100) / LAYER_TILES}%`, top: `${((y + dropOf(kind)) * 100) / LAYER_TILES}%` }}
      data-tile={coordinates(landmark)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onReach(landmark)}
      onClick={() => openTarget(landmark)}
    >
      <span class="unseen">{name.filter(Boolean).join(", ")}; </span>
      <Words {...props} />
      {ralliesAt(landmark).length > 0 && <Icon name="horn" label={rallyingText().rally} />}
    </button>
  );
}

export function Tags({ onReach }: { onReach: Reach }) {
  if (!view.value) return null;
  const { tiles, detail } = view.value;
  const taken = new Set(landmarks.value.map(coordinates));
  return (
    <>
      {landmarks.value
        .filter((landmark) => holds(tiles, landmark) && (isNear(detail) || landmark.kind !== "node"))
        .map((landmark) => (
          <Tag
            key={coordinates(landmark)}
            landmark={landmark}
            detail={detail}
            onReach={onReach}
            crowded={[-1, 1].some((step) => taken.has(coordinates({ ...landmark, x: landmark.x + step })))}
          />
        ))}
    </>
  );
}
