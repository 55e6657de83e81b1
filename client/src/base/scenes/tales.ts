/** The tales' art, which is fetched once something asks for it. */
import { signal } from "@preact/signals";

type TaleArt = typeof import("../art/tales/all.ts");

const loaded = signal<TaleArt | undefined>(undefined);
let asked = false;

/** Undefined until it has come. The game is playable without it, so a failure waits for the next page. */
export function taleArt(): TaleArt | undefined {
  if (!asked) {
    asked = true;
    import("../art/tales/all.ts").then(
      (art) => {
        loaded.value = art;
      },
      () => {},
    );
  }
  return loaded.value;
}
