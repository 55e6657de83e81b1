/** Where the pointer's arrow stands, so that it hides no words. */

/** CSS pixels across the arrow as it is drawn, and from the ring to the arrow's middle. */
const ARROW = 34;
const REACH = 26;
/** A control this wide has room for the arrow beside its own words. */
const WIDE = 200;

/** The middle of the arrow on each side, best first. `quests.css` puts it there. */
function placesAround({ left, top, right, bottom, width, height }: DOMRect): [string, number, number][] {
  const places: [string, number, number][] = [
    ["above", left + width / 2, top - REACH],
    ["below", left + width / 2, bottom + REACH],
    ["right", right + REACH, top + 24],
    ["left", left - REACH, top + 24],
  ];
  return width < WIDE ? places : [...places, ["within", right - 34, top + height / 2]];
}

/** Whether an arrow there would be on the screen, and touch no words. */
function isClear(x: number, y: number): boolean {
  const steps = [-ARROW / 2, 0, ARROW / 2];
  const elements = new Set(
    steps.flatMap((dx) => steps.map((dy) => document.elementFromPoint(x + dx, y + dy))),
  );
  if (elements.has(null)) return false;
  const range = document.createRange();
  return ![...elements]
    .flatMap((element) => [...(element?.childNodes ?? [])].filter((node) => node instanceof Text))
    .flatMap((words) => {
      range.selectNodeContents(words);
      return [...range.getClientRects()];
    })
    .some(
      ({ left, top, right, bottom }) =>
        left < x + ARROW / 2 && right > x - ARROW / 2 && top < y + ARROW / 2 && bottom > y - ARROW / 2,
    );
}

/** It keeps the present side while that is clear, so that it does not hop about. */
export function sideFor(ring: DOMRect, present: string | undefined): string {
  const places = placesAround(ring).sort(([a], [b]) => Number(b === present) - Number(a === present));
  const [side = ring.top < REACH + ARROW ? "below" : "above"] =
    places.find(([, x, y]) => isClear(x, y)) ?? [];
  return side;
}
