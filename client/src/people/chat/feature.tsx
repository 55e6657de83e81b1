import type { Channel } from "../../base/api/types.ts";
import type { Feature } from "../../base/features/feature.ts";
import { BlockedPanel } from "./blocked-panel.tsx";
import { watchChat } from "./channels.ts";
import { ChatPanel } from "./chat-panel.tsx";
import { ShareReport } from "./share-report.tsx";
import { SharedReportPanel } from "./shared-report-panel.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    chat: object;
    shared: { channel: Channel; message: number; from: string };
  }
}

export const chat = {
  panels: { blocked: BlockedPanel, chat: ChatPanel, shared: SharedReportPanel },
  slots: { report: ({ report }) => <ShareReport report={report.id} /> },
  watch: watchChat,
} satisfies Feature;
