import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type Forecast = Schemas["Forecast"];
export type Incoming = Schemas["Incoming"];
export type Landmark = Schemas["MapObject"];
export type March = Schemas["March"];
export type Terrain = Schemas["Terrain"];
