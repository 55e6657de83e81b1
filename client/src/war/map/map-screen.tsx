import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rect } from "../../base/canvas/geometry.ts";
import { lookingAt, wanted } from "../../base/scenes/map.ts";
import { panel, togglePanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { RealmPopup } from "../realm/realm-popup.tsx";
import { mapText } from "../words/map.ts";
import { coordinates } from "../words/places.ts";
import { createMapScene, type MapScene, UNCOVERED } from "./scene.ts";
import { Tags } from "./tags.tsx";

const ZOOM_STEP = 1.4;
/** CSS pixels: the camera does not move for the sake of a narrower strip of map beside a sheet. */
const LEAST_STRIP = 90;

/** A sheet lies along the foot of a narrow screen, and at the right of a wide one. The crest and an alarm hang above. */
function coveredBy(sheet: Element | null, canvas: Element): Rect {
  if (!sheet) return UNCOVERED;
  const [cover, whole] = [sheet.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const above = [...document.querySelectorAll(".top-bar, .alarm")];
  const top = Math.max(whole.top, ...above.map((bar) => bar.getBoundingClientRect().bottom));
  if (cover.top - top < LEAST_STRIP && cover.left - whole.left < LEAST_STRIP) return UNCOVERED;
  const atFoot = Math.abs(cover.left - whole.left - (whole.right - cover.right)) < 2;
  return atFoot
    ? { ...UNCOVERED, top: top - whole.top, bottom: whole.bottom - cover.top }
    : { ...UNCOVERED, right: whole.right - cover.left };
}

function Position() {
  const place = coordinates(lookingAt.value ?? city());
  return (
    <button type="button" class="map-position card" onClick={() => togglePanel({ kind: "find" })}>
      <Icon name="search" label={mapText().find} /> <span class="coordinates">{place}</span>
    </button>
  );
}

function goHome(): void {
  wanted.value = { x: city().x, y: city().y };
}

export function MapScreen() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const scene = useRef<MapScene | null>(null);
  const [seesRealm, setSeesRealm] = useState(false);
  const text = mapText();

  useLayoutEffect(() => {
    if (canvas.current && tags.current) scene.current = createMapScene(canvas.current, tags.current);
    return () => scene.current?.destroy();
  }, []);

  useEffect(() => {
    const sheet = document.querySelector(".sheet");
    const measure = () => canvas.current && scene.current?.setInsets(coveredBy(sheet, canvas.current));
    const observer = new ResizeObserver(measure);
    if (sheet) observer.observe(sheet);
    else measure();
    return () => observer.disconnect();
  }, [panel.value]);

  return (
    <div class="map">
      <canvas ref={canvas} tabIndex={0} aria-label={text.map} />
      <div class="map-tools">
        <Position />
        <div class="map-zoom">
          <Button label={text.zoomIn} onPress={() => scene.current?.zoom(ZOOM_STEP)}>
            +
          </Button>
          <Button label={text.zoomOut} onPress={() => scene.current?.zoom(1 / ZOOM_STEP)}>
            −
          </Button>
        </div>
        <button
          type="button"
          class="map-realm"
          aria-label={text.realm}
          title={text.realm}
          onClick={() => setSeesRealm(true)}
        >
          <Medallion icon="map" />
        </button>
        <button type="button" aria-label={text.home} title={text.home} onClick={goHome}>
          <Medallion icon="house" />
        </button>
      </div>
      <section class="map-tags" aria-label={text.places}>
        <div ref={tags}>
          <Tags onReach={(tile) => scene.current?.reveal(tile)} />
        </div>
      </section>
      {seesRealm && <RealmPopup onClose={() => setSeesRealm(false)} />}
    </div>
  );
}
