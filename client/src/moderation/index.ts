export { ModerateMessage } from "./sanctions.tsx";
