export { QuestPlaque } from "./plaque.tsx";
export { QuestPointer } from "./pointer.tsx";
export { QuestsPanel } from "./quests-panel.tsx";
export { watchQuests } from "./state.ts";
