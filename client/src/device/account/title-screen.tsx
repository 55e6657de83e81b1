import type { ComponentChildren } from "preact";
import { words } from "../../base/i18n/words.ts";
import { LanguageChoice } from "../../base/ui/language-choice.tsx";
import { text } from "./text.ts";
import { TitlePicture } from "./title-picture.tsx";

export function TitleScreen({ children }: { children: ComponentChildren }) {
  return (
    <main class="title-screen">
      <TitlePicture />
      <header>
        <h1>{words().game}</h1>
        <p class="card">{text().motto}</p>
      </header>
      <div class="title-desk">
        {children}
        <LanguageChoice />
      </div>
    </main>
  );
}
