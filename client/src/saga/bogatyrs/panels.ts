/** The screens that are fetched together, when the first of them is opened. */
import "./bogatyrs.css";

export { BogatyrPanel } from "./bogatyr-panel.tsx";
export { JourneyPanel } from "./journey-panel.tsx";
export { LairCard } from "./lair-card.tsx";
export { StonePanel } from "./stone-panel.tsx";
