import { signal } from "@preact/signals";
import { recall, remember } from "../state/memory.ts";

/** Each language under its own name. */
export const LANGUAGES = { ru: "Русский", en: "English" } as const;
export type Language = keyof typeof LANGUAGES;

export const language = signal<Language>("en");

/** The first of these language tags that the game speaks. */
export function guessLanguage(tags: readonly string[]): Language {
  const spoken = tags
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find((tag) => Object.hasOwn(LANGUAGES, tag));
  return (spoken as Language | undefined) ?? "en";
}

/** Takes up the remembered choice, and follows one that is made in another tab. */
export function restoreLanguage(): void {
  const restore = () => {
    language.value = guessLanguage([recall("language") ?? "", ...navigator.languages]);
  };
  restore();
  addEventListener("storage", restore);
}

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  remember("language", choice);
}

/**
 * A feature's words, as a function that gives them in the present language. The English table
 * sets the type, so a phrase that another language lacks does not compile.
 */
export function translations<Table>(tables: { en: Table } & Record<Exclude<Language, "en">, NoInfer<Table>>) {
  return (): Table => tables[language.value];
}
