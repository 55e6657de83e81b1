import { signal } from "@preact/signals";

/** Each language under its own name. */
export const LANGUAGES = { ru: "Русский", en: "English" } as const;
export type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "bogatyri.language";

export const language = signal<Language>("en");

/** The first of these language tags that the game speaks. */
export function guessLanguage(tags: readonly string[]): Language {
  const spoken = tags
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find((tag) => Object.hasOwn(LANGUAGES, tag));
  return (spoken as Language | undefined) ?? "en";
}

export function restoreLanguage(): void {
  let remembered = "";
  try {
    remembered = localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    // Storage is blocked, so the browser's languages decide.
  }
  language.value = guessLanguage([remembered, ...navigator.languages]);
}

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  try {
    localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}

/**
 * A feature's words, as a function that gives them in the present language. The English table
 * sets the type, so a phrase that another language lacks does not compile.
 */
export function translations<Table>(tables: { en: Table } & Record<Exclude<Language, "en">, NoInfer<Table>>) {
  return (): Table => tables[language.value];
}
