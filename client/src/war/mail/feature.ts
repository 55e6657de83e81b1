import type { Feature } from "../../base/features/feature.ts";
import { HomecomingPopup } from "./homecoming-popup.tsx";
import { watchHomecomings } from "./homecomings.ts";
import { MailPanel } from "./mail-panel.tsx";
import { ReportPanel } from "./report-panel.tsx";

export const mail = {
  panels: { mail: MailPanel, report: ReportPanel },
  slots: { popup: HomecomingPopup },
  watch: watchHomecomings,
} satisfies Feature;
