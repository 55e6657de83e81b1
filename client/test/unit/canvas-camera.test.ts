import { expect, test } from "@playwright/test";
import {
  bringInto,
  type CameraLimits,
  confine,
  pan,
  toCanvas,
  toPicture,
  zoom,
} from "../../src/base/canvas/camera.ts";

const canvas = { width: 400, height: 800 };
const centre = { x: 200, y: 400 };
const camera = { x: 100, y: 50, scale: 2 };
const limits: CameraLimits = {
  picture: { left: -1000, top: -1000, right: 1000, bottom: 1000 },
  leastScale: 0.1,
  mostScale: 4,
  hold: (point) => point,
};

test("the canvas and the picture map onto each other", () => {
  expect(toCanvas(camera, canvas, { x: 110, y: 40 })).toEqual({ x: 220, y: 380 });
  expect(toPicture(camera, canvas, { x: 220, y: 380 })).toEqual({ x: 110, y: 40 });
});

test("the picture follows a pan, and stays under the fingers in a zoom", () => {
  expect(toCanvas(pan(camera, { x: 30, y: -10 }), canvas, camera)).toEqual({ x: 230, y: 390 });
  const spot = { x: 40, y: 700 };
  expect(toPicture(zoom(camera, canvas, spot, 4), canvas, spot)).toEqual(toPicture(camera, canvas, spot));
});

test("the camera never looks past the picture or zooms past its limits", () => {
  expect(confine({ x: 5000, y: -5000, scale: 9 }, canvas, centre, limits)).toEqual({
    x: 950,
    y: -900,
    scale: 4,
  });
  expect(confine({ x: 0, y: 300, scale: 0.1 }, canvas, centre, limits)).toEqual({ x: 0, y: 0, scale: 0.4 });
});

test("a thing is brought into a window by the least pan", () => {
  const window = { left: 0, top: 0, right: 400, bottom: 300 };
  expect(bringInto(camera, canvas, { left: 90, top: 40, right: 110, bottom: 60 }, window)).toEqual({
    ...camera,
    y: 110,
  });
  expect(bringInto(camera, canvas, { left: 90, top: -60, right: 110, bottom: -40 }, window)).toEqual(camera);
});
