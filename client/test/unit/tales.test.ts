import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parse } from "yaml";
import { figure } from "../../src/base/art/tales/figures.ts";
import { PLACES } from "../../src/base/art/tales/places.ts";
import { flatten } from "../../src/base/canvas/shapes.ts";

const { schemas } = parse(
  readFileSync(new URL("../../../docs/openapi.yaml", import.meta.url), "utf8"),
).components;

test("every place and figure that the server lets a story name has a picture", () => {
  expect(Object.keys(PLACES).sort()).toEqual([...schemas.ScenePlace.enum].sort());
  const figures: string[] = schemas.SceneFigure.enum;
  expect(figures.filter((name) => flatten(figure(name)).length === 0)).toEqual(["hero"]);
});
