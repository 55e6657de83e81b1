import type { Feature } from "../../base/features/feature.ts";
import { AccountPanel } from "./account-panel.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    account: object;
  }
}

export const account = {
  panels: { account: AccountPanel },
} satisfies Feature;
