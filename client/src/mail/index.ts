export { ReportStory, reportTitle } from "./story.tsx";
