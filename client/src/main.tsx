import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { installOrnament } from "./art/ornament.ts";
import { language, restoreLanguage } from "./i18n/language.ts";
import { words } from "./i18n/words.ts";
import { App } from "./shell/app.tsx";
import { watchPreferences } from "./state/preferences.ts";
import { watchHistory } from "./ui/use-back.ts";

restoreLanguage();
watchPreferences();
watchHistory();
installOrnament(document.documentElement);
effect(() => {
  document.documentElement.lang = language.value;
  document.title = words().game;
});

const root = document.getElementById("app");
if (!root) throw new Error("index.html has no #app");
render(<App />, root);
