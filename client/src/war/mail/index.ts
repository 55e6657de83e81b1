export { ReportPicture, ReportStory, reportTitle } from "./story.tsx";
