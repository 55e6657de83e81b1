import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { headline } from "./alerts/watch.ts";
import { httpTransport } from "./api/http-transport.ts";
import { connect } from "./api/transport.ts";
import { installOrnament } from "./art/ornament.ts";
import { language, restoreLanguage } from "./i18n/language.ts";
import { words } from "./i18n/words.ts";
import { offerInstallation } from "./install/register.ts";
import { watchVersion } from "./install/version.ts";
import { App } from "./shell/app.tsx";
import { watchCues } from "./sound/cues.ts";
import { watchPreferences } from "./state/preferences.ts";
import { guardTaps } from "./ui/tap-guard.ts";
import { watchHistory } from "./ui/use-back.ts";

connect(httpTransport);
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
render(<App />, root);
