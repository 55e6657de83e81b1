/** What this browser remembers between visits. Where storage is blocked, it remembers nothing. */

let game = "";

/** Keeps what is remembered of a solo game's player apart from other games', and from a server's. */
export function rememberFor(id: string): void {
  game = `.${id}`;
}

/** A key such as `intents.7` is about one player. The others are about the browser. */
const placeOf = (key: string): string => `bogatyri.${key}${key.includes(".") ? game : ""}`;

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(placeOf(key));
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(placeOf(key), value);
  } catch {
    // The caller's own copy lasts as long as the page.
  }
}
