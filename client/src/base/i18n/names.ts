/** Neighbours are named in Russian by the server. People's names are theirs, and are never changed. */
import { language } from "./language.ts";

const CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
const LATIN = "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya".split(" ");

function spell(word: string): string {
  const latin = word
    .toLowerCase()
    .replace(/[иы]й$/, "y")
    .replace(/(^|[аеёиоуыэюяъь])е/g, "$1ye")
    .replace(/[а-яё]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
  if (word === word.toLowerCase()) return latin;
  if (word.length > 1 && word === word.toUpperCase()) return latin.toUpperCase();
  return latin.charAt(0).toUpperCase() + latin.slice(1);
}

/** Russian in Latin letters, as newspapers spell it: «Ярун Весёлый» is "Yarun Vesyoly". */
export const transliterate = (text: string): string => text.replace(/[а-яё]+/gi, spell);

/** The name of a city's ruler, for the present language. */
export function rulerName(name: string, bot: boolean | undefined): string {
  return bot && language.value !== "ru" ? transliterate(name) : name;
}

/** The names that neighbours give their Circles, as in src/modules/bots/names.c. */
const CIRCLES = new Map([
  ["Ильменская застава", "Ilmen Outpost"],
  ["Дубовый щит", "Oaken Shield"],
  ["Волчья сотня", "Wolf Hundred"],
  ["Медвежий угол", "Bear's Corner"],
  ["Соколиная рать", "Falcon Host"],
  ["Днепровские ладьи", "Dnieper Longboats"],
  ["Лесное вече", "Forest Moot"],
  ["Кованый пояс", "Forged Belt"],
  ["Студёный брод", "Icy Ford"],
  ["Вольные ушкуи", "Free River Boats"],
  ["Калинов мост", "Kalinov Bridge"],
]);

/** A Circle's name, for the present language. Neighbours' names that come round again end in a number. */
export function circleName(name: string): string {
  const stem = name.replace(/ \d+$/, "");
  const english = language.value !== "ru" && CIRCLES.get(stem);
  return english ? english + name.slice(stem.length) : name;
}

/** The two marks do for a name in plain text what `bdi` does. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
