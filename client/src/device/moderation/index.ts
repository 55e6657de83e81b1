export { ModerationPanel } from "./moderation-panel.tsx";
export { PausedBar } from "./paused-bar.tsx";
export { ModerateMessage } from "./sanctions.tsx";
