/** All that a feature can add to the client. Each has a `feature.ts`, and a line in `shell/features.ts`. */
import type { ComponentChildren, FunctionComponent } from "preact";
import type {
  Building,
  BuildingType,
  Code,
  CommandName,
  MapObject,
  Mission,
  Order,
  Report,
  Troop,
} from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import type { LandmarkArt } from "../art/map/index.ts";
import type { Language } from "../i18n/language.ts";
import type { Phrase } from "../i18n/refusals.ts";
import type { Remedy } from "../shortcuts/remedies.ts";
import type { Panels } from "../state/panel.ts";
import type { ButtonProps } from "../ui/button.tsx";

type Some<Key extends string, Value> = { readonly [Name in Key]?: Value };

/** The places in other features' screens where a component can be put, and what it is given there. */
export interface Slots {
  /** Under the stocks, across the screen. */
  banner: object;
  /** Over the foot of the scene, beside the quest. */
  overlay: object;
  /** At the head of the scene, above the work under way. */
  head: object;
  /** In the season's sheet, above its calendar. */
  season: object;
  /** In the settings, above their buttons. */
  settings: object;
  /** Under the rankings. */
  rankings: object;
  /** Mounted all through the game. */
  popup: object;
  /** In the card of any place on the map. */
  target: { landmark: MapObject };
  /** In the window of the player's own Circle, above its members. */
  circle: object;
  /** Above that, for what cannot wait. */
  circleNews: object;
  /** Among the buttons under a report. */
  report: { report: Report };
  /** Beside a message of the chat. */
  message: { message: number; player?: number; onRemoved?: () => void };
}

export interface MissionLook {
  readonly icon: IconName;
  readonly tone?: ButtonProps["tone"];
  /** Its name as a title, the words on its button, and what the march's sheet says of it. */
  readonly words: () => { name: string; order: string; about?: string };
}

export interface LandmarkLook extends LandmarkArt {
  readonly icon: IconName;
  /** A march or a report knows less of its target than the map does. */
  readonly title: (place: Partial<MapObject>) => string;
  /** What the march's sheet says of a mission there, in place of the mission's own `about`. */
  readonly briefing?: (mission: Mission) => string | undefined;
  /** The inside of its label on the map. */
  readonly Tag: FunctionComponent<{ landmark: MapObject }>;
  /** The `Sheet` that a tap on it opens. `Orders` of war/map gives it the buttons of its missions. */
  readonly Card: FunctionComponent<{ landmark: MapObject }>;
}

export interface ReportSummary {
  readonly title: string;
  /** Whom or what it is about. */
  readonly subject: string;
  readonly icon: IconName;
  readonly isLoss?: boolean;
}

export interface ReportLook {
  readonly summary: (report: Report) => ReportSummary;
  readonly Story: FunctionComponent<{ report: Report }>;
  readonly Picture?: FunctionComponent<{ report: Report }>;
}

export interface OrderLook {
  readonly title: string;
  readonly picture: ComponentChildren;
}

/** A rule that this realm has switched off has no words. */
export type Lesson = readonly [icon: IconName, name: string, words: string | undefined];

export interface Chapter {
  readonly title: string;
  readonly about: string;
  /** Addresses of images. The centre stands for the chapter in the contents. */
  readonly pictures: Record<"left" | "centre" | "right", string>;
  readonly lessons: readonly Lesson[];
}

export interface Feature {
  /** What draws each kind of panel. It is given the panel's subject. */
  readonly panels?: { readonly [Kind in keyof Panels]?: FunctionComponent<Panels[Kind]> };
  readonly slots?: { readonly [Name in keyof Slots]?: FunctionComponent<Slots[Name]> };
  /** Stands in the sheet of each building of that type. */
  readonly buildings?: Some<BuildingType, FunctionComponent<{ building: Building }>>;
  readonly landmarks?: Some<MapObject["kind"], LandmarkLook>;
  readonly missions?: Some<Mission, MissionLook>;
  readonly reports?: Some<Report["kind"], ReportLook>;
  readonly orders?: Some<Order["kind"], (order: Order) => OrderLook>;
  /** A refusal's sentence in each language, and the way forward from it. */
  readonly refusals?: Some<Code, Record<Language, Phrase> & { readonly remedy: Remedy }>;
  /** What a command is called while the player waits for it; null if the page sends it by itself. */
  readonly commands?: Some<CommandName, Record<Language, string> | null>;
  /** The names of its module's sources of effects, by their ids. */
  readonly sources?: () => Readonly<Record<string, string>>;
  /** Chapters of the guide, by their ids. */
  readonly guide?: Readonly<Record<string, () => Chapter>>;
  /** The count that a form for these soldiers should begin with. */
  readonly advise?: (form: "train" | "garrison", troop: Troop) => number | undefined;
  /** Runs from signing in until the function that it returns is called. */
  readonly watch?: (player: number) => () => void;
}
