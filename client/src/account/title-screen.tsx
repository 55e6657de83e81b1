import type { ComponentChildren } from "preact";
import { words } from "../i18n/words.ts";
import { LanguageChoice } from "../settings/language-choice.tsx";
import { text } from "./text.ts";
import { titlePicture } from "./title-picture.ts";

export function TitleScreen({ children }: { children: ComponentChildren }) {
  return (
    <main class="title-screen">
      <div class="title-view">
        <img src={titlePicture()} alt="" draggable={false} />
        <header>
          <h1>{words().game}</h1>
          <p>{text().motto}</p>
        </header>
      </div>
      <div class="title-desk">
        {children}
        <LanguageChoice />
      </div>
    </main>
  );
}
