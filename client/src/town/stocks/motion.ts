/** How the top bar answers a gain or a payment. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Goods } from "../../base/api/types.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { resourcesIn } from "../../base/i18n/words.ts";
import { motionIsOn } from "../../base/state/preferences.ts";
import { snapshot } from "../../base/state/realm.ts";

const COUNT_MS = 600;
const FLIGHT_MS = 650;
const FLIERS = 4;
/** A change of this many or fewer is the stock running on, and is shown without ado. */
const TRICKLE = 2;

export interface Counting {
  readonly shown: number;
  /** The size of the leap that is being counted; 0 at rest. */
  readonly leap: number;
}

/** Counts up or down to `value` when it leaps with a new view of the city. */
export function useCounting(value: number): Counting {
  const last = useRef({ value, view: snapshot.peek() });
  const [count, setCount] = useState({ leap: 0, left: 0 });
  const frame = useRef(0);
  useLayoutEffect(() => {
    const leap = last.current.view === snapshot.peek() ? 0 : value - last.current.value;
    last.current = { value, view: snapshot.peek() };
    if (Math.abs(leap) <= TRICKLE || !motionIsOn.peek() || document.hidden) return;
    const start = performance.now();
    function step() {
      const left = Math.max(0, 1 - (performance.now() - start) / COUNT_MS);
      setCount({ leap: left > 0 ? leap : 0, left: Math.round(leap * left ** 2) });
      if (left > 0) frame.current = requestAnimationFrame(step);
    }
    cancelAnimationFrame(frame.current);
    step();
  }, [value, snapshot.peek()]);
  useLayoutEffect(() => () => cancelAnimationFrame(frame.current), []);
  return { shown: value - count.left, leap: count.leap };
}

/** Sends the goods' icons from a place on the screen to their counters. */
export function flyToStocks(goods: Goods, from = document.body.getBoundingClientRect()): void {
  if (!motionIsOn.peek()) return;
  const [x, y] =
    from.height > 0 ? [from.x + from.width / 2, from.y + from.height / 2] : [innerWidth / 2, innerHeight / 2];
  for (const resource of resourcesIn(goods)) {
    const to = document.querySelector(`.counter.${resource} > .icon`)?.getBoundingClientRect();
    for (let index = 0; to && index < FLIERS; index++) {
      const flier = Object.assign(new Image(), { src: iconUrl(resource), alt: "", className: "flier" });
      document.body.append(flier);
      const scatter = () => (Math.random() - 0.5) * 110;
      const flight = flier.animate(
        [
          { translate: `${x}px ${y}px`, scale: 0 },
          { translate: `${x + scatter()}px ${y + scatter()}px`, scale: 1.3, offset: 0.3 },
          { translate: `${to.x}px ${to.y}px`, scale: 0.8 },
        ],
        { duration: FLIGHT_MS, delay: index * 60, easing: "ease-in", fill: "backwards" },
      );
      flight.onfinish = () => flier.remove();
    }
  }
}
