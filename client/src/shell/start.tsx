import { effect } from "@preact/signals";
import { render } from "preact";
import { connect, type Transport } from "../base/api/transport.ts";
import { installOrnament } from "../base/art/ornament.ts";
import { language, restoreLanguage } from "../base/i18n/language.ts";
import { words } from "../base/i18n/words.ts";
import { watchPreferences } from "../base/state/preferences.ts";
import { guardTaps } from "../base/ui/tap-guard.ts";
import { watchHistory } from "../base/ui/use-back.ts";
import { offerInstallation } from "../device/install/register.ts";
import { watchVersion } from "../device/install/version.ts";
import { App, type Gate, headline } from "./app.tsx";

export function start(transport: Transport, Gate?: Gate): void {
  connect(transport);
  restoreLanguage();
  watchPreferences();
  watchHistory();
  guardTaps();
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
