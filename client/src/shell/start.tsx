import { effect } from "@preact/signals";
import { render } from "preact";
import { connect, type Transport } from "../base/api/transport.ts";
import { installOrnament } from "../base/art/ornament.ts";
import { install } from "../base/features/registry.tsx";
import { language, restoreLanguage } from "../base/i18n/language.ts";
import { words } from "../base/i18n/words.ts";
import { watchPreferences } from "../base/state/preferences.ts";
import { guardTaps } from "../base/ui/tap-guard.ts";
import { watchHistory } from "../base/ui/use-back.ts";
import { headline } from "../device/alerts/watch.ts";
import { offerInstallation } from "../device/install/register.ts";
import { watchVersion } from "../device/install/version.ts";
import { watchCues } from "../device/sound/cues.ts";
import { App, type Gate } from "./app.tsx";
import * as features from "./features.ts";

export function start(transport: Transport, Gate?: Gate): void {
  install(Object.values(features));
  connect(transport);
  restoreLanguage();
  watchPreferences();
  watchHistory();
  guardTaps();
  watchCues();
  watchVersion();
  offerInstallation();
  installOrnament(document.documentElement);
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = [headline(), words().game].filter(Boolean).join(" · ");
  });

  const root = document.getElementById("app");
  if (!root) throw new Error("index.html has no #app");
  root.replaceChildren();
  render(<App Gate={Gate} />, root);
}
