export { watchChat } from "./channels.ts";
export { ShareReport } from "./share-report.tsx";
export { ChatStrip } from "./strip.tsx";
