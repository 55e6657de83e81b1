import { signal } from "@preact/signals";

/** What fills the space between the two bars. */
export const screen = signal<"town" | "map">("town");
