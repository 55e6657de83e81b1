/** Short names for the types generated from docs/openapi.yaml. */
import type { components, paths } from "./schema";

type Schemas = components["schemas"];

export type Absence = Schemas["Absence"];
export type AlertTopic = Schemas["AlertTopic"];
export type Battle = Schemas["Battle"];
export type Bogatyr = Schemas["Bogatyr"];
export type BogatyrId = Schemas["BogatyrId"];
export type Fellowship = Schemas["Fellowship"];
export type Foe = Schemas["Foe"];
export type JourneyOffer = Schemas["JourneyOffer"];
export type Phrase = Schemas["Phrase"];
export type Quality = Schemas["Quality"];
export type Ride = Schemas["Ride"];
export type Rider = Schemas["Rider"];
export type SceneChoice = Schemas["SceneChoice"];
export type Building = Schemas["Building"];
export type BuildingDetail = Schemas["BuildingDetail"];
export type BuildingType = Schemas["BuildingType"];
export type Caravan = Schemas["Caravan"];
export type Channel = Schemas["Channel"];
export type Circle = Schemas["Circle"];
export type CircleCard = Schemas["CircleCard"];
export type City = Schemas["City"];
export type Code = Schemas["Code"];
export type Constant = keyof Rules["constants"];
export type EventName = Schemas["EventName"];
export type Forecast = Schemas["Forecast"];
export type GameEvent = Schemas["Event"];
export type Gives = Schemas["Gives"];
export type Goods = Schemas["Goods"];
export type Incoming = Schemas["Incoming"];
export type Intel = Schemas["Intel"];
export type Job = Schemas["Job"];
export type Kiev = Schemas["Kiev"];
export type Landmark = Omit<MapObject, "missions">;
export type Letter = Schemas["Letter"];
export type MapObject = Schemas["MapObject"];
export type March = Schemas["March"];
export type MarchReport = Report & Required<Pick<Report, "march" | "x" | "y" | "target">>;
export type Market = Schemas["Market"];
export type MarketOffer = Schemas["MarketOffer"];
export type Member = Schemas["Member"];
export type Message = Schemas["Message"];
export type Mission = Schemas["Mission"];
export type Offer = Schemas["Offer"];
export type Order = Schemas["Order"];
export type Outpost = Schemas["Outpost"];
export type Placing = Schemas["Placing"];
export type Quest = Schemas["Quest"];
export type Rally = Schemas["Rally"];
export type RealmMap = Schemas["RealmMap"];
export type Refusal = Schemas["Refusal"];
export type Report = Schemas["Report"];
export type Resource = Schemas["Resource"];
export type Role = Schemas["Role"];
export type Rules = Schemas["Rules"];
export type Charter = Schemas["Charter"];
export type Craft = Schemas["Craft"];
export type CraftOffer = Schemas["CraftOffer"];
export type Effects = Schemas["Effects"];
export type Effect = Effects["effects"][number];
export type Stat = Effect["stat"];
export type Session = Schemas["Session"];
export type Side = Schemas["Side"];
export type Soldiers = Schemas["Soldiers"];
export type Stock = Schemas["Stock"];
export type Target = Schemas["Target"];
export type Terrain = Schemas["Terrain"];
export type Token = Schemas["Token"];
export type TrainingPlan = Schemas["TrainingPlan"];
export type Troop = Schemas["Troop"];
export type Troops = Schemas["Troops"];
export type TurnReason = Schemas["TurnReason"];

export { JOBS, RESOURCES, TROOPS } from "./schema-lists.ts";

export type NamesUnder<Prefix extends string, Path = keyof paths> = Path extends `${Prefix}${infer Name}`
  ? Name
  : never;
export type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;

export type CommandName = NamesUnder<"/api/v1/commands/">;
type Command<Name extends CommandName> = paths[`/api/v1/commands/${Name}`]["post"];
export type CommandArguments<Name extends CommandName> = Json<NonNullable<Command<Name>["requestBody"]>>;
export type CommandReply<Name extends CommandName> = Json<Command<Name>["responses"][200]>;

export type ViewName = NamesUnder<"/api/v1/views/">;
type View<Name extends ViewName> = paths[`/api/v1/views/${Name}`]["get"];
export type ViewQuery<Name extends ViewName> = View<Name>["parameters"]["query"];
export type ViewReply<Name extends ViewName> = Json<View<Name>["responses"][200]>;
