/** The detectors of a bad layout. `layoutFaults` is sent to the page as text, so it refers to nothing outside itself. */

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Each fault begins with its detector's name and a colon. A modal dialog is examined alone. */
export function layoutFaults(safe: Insets): string[] {
  const LEAST_TARGET = 44;
  /** CSS pixels of a sheet's body that must be in sight, if it has more to show. */
  const LEAST_BODY = 88;
  /** And of the map above a target's sheet, on an upright phone. */
  const LEAST_MAP = 140;
  const SLACK = 1.5;
  /** Not read, or drawn by the map, whose labels pass under everything as it pans. */
  const IGNORED = ".unseen, .map-tags, noscript, textarea *";
  /** What a player wrote may be cut short with an ellipsis. */
  const MAY_BE_CUT = ".verbatim, .crest bdi";

  interface Item {
    readonly element: Element;
    readonly name: string;
    readonly box: Insets;
    /** What its scrolling ancestors leave in sight. */
    readonly seen: Insets;
    readonly scroller: Element | undefined;
    readonly layer: Element | null;
  }

  const faults = new Set<string>();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const styles = new Map<Element, CSSStyleDeclaration>();
  const styleOf = (element: Element) => {
    if (!styles.has(element)) styles.set(element, getComputedStyle(element));
    return styles.get(element) as CSSStyleDeclaration;
  };
  const isShown = (element: Element) =>
    !element.closest(IGNORED) &&
    // Clipped to nothing, and left for screen readers.
    styleOf(element).clipPath !== "inset(50%)" &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const nameOf = (element: Element) =>
    `<${element.localName}.${element.className}> ${element.textContent?.slice(0, 40)}`;
  const shared = (a: Insets, b: Insets): Insets => ({
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
    left: Math.max(a.left, b.left),
  });
  const hasArea = (box: Insets, least = SLACK) =>
    box.right - box.left > least && box.bottom - box.top > least;
  const widerThan = (a: Insets, b: Insets) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const tallerThan = (a: Insets, b: Insets) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const screen = { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
  const safeArea = {
    top: safe.top,
    left: safe.left,
    right: innerWidth - safe.right,
    bottom: innerHeight - safe.bottom,
  };
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;

  function place(element: Element, box: Insets, name: string): Item {
    let seen = box;
    let scroller: Element | undefined;
    for (let outer: Element | null = element; outer && outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY, position } = styleOf(outer);
      const isCard = outer.matches(".button, .plate, .card, .tiles > *, .choice > *, .counter-face");
      if (overflowX !== "visible" || isCard) {
        const frame = outer.getBoundingClientRect();
        const scrolls = overflowY === "auto";
        const isCut = widerThan(box, frame) || (!scrolls && !scroller && tallerThan(box, frame));
        if (outer.matches(MAY_BE_CUT)) box = seen = shared(box, frame);
        else if (isCut && !element.matches(".badge"))
          faults.add(`clipped: ${name} in ${nameOf(outer).slice(0, 30)}`);
        if (scrolls) {
          scroller ??= outer;
          seen = shared(seen, frame);
        }
      }
      if (position === "fixed") break;
    }
    if (hasArea(seen)) {
      const outside = (area: Insets) => widerThan(seen, area) || (!pageScrolls && tallerThan(seen, area));
      if (outside(screen)) faults.add(`clipped: ${name} by the screen`);
      else if (outside(safeArea)) faults.add(`notch: ${name}`);
    }
    return {
      element,
      name,
      box,
      seen,
      scroller,
      layer: element.closest(
        ".pinned, .prospects > .tiles, .thread > .button, .sheet, .notices, .connection-bar, .ghost-tag",
      ),
    };
  }

  /** A layer may cover what is beneath it; nothing within one may cover its fellow. */
  function compare(items: Item[], least: number): void {
    for (const [index, a] of items.entries()) {
      for (const b of items.slice(index + 1)) {
        // A line that ends in an ellipsis has two boxes.
        if (a.layer !== b.layer || (a.element === b.element && a.box.top === b.box.top)) continue;
        const common = a.scroller === b.scroller ? shared(a.box, b.box) : shared(a.seen, b.seen);
        if (hasArea(common, least)) faults.add(`overlap: ${a.name} and ${b.name}`);
      }
    }
  }

  const lines: Item[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const words = node.textContent?.trim();
    const element = node.parentElement;
    if (!words || !element || !isShown(element)) continue;
    if (/undefined|NaN|\[object/.test(words)) faults.add(`garbled: ${words}`);
    range.selectNodeContents(node);
    for (const { top, right, bottom, left, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const air = height * 0.2;
      lines.push(
        place(element, { top: top + air, right, bottom: bottom - air, left }, `"${words.slice(0, 40)}"`),
      );
    }
  }
  compare(lines, SLACK);

  const controls: Item[] = [];
  for (const control of [...root.querySelectorAll("button, input, textarea")].filter(isShown)) {
    const target = control.closest("label, .askable") ?? control;
    const box = target.getBoundingClientRect();
    // A button stays shrunk for a moment after a tap.
    const pressed = Number.parseFloat(getComputedStyle(control).scale) || 1;
    const side = Math.min(box.width, box.height) / (control.matches(":active") ? pressed : 1);
    if (side < LEAST_TARGET - 0.5) faults.add(`small: ${nameOf(control)}`);
    controls.push(place(target, box, nameOf(control)));
    const isGrey = control.matches("[aria-disabled=true]:not([aria-busy=true], .slider > *)");
    const reason = document.getElementById(control.getAttribute("aria-describedby") ?? "");
    if (isGrey && !reason?.textContent) faults.add(`no reason: ${nameOf(control)}`);
  }
  compare(controls, 4);

  for (const box of root.querySelectorAll(".sheet-body")) {
    if (box.clientHeight < Math.min(LEAST_BODY, box.scrollHeight))
      faults.add(`cramped: ${box.clientHeight} px of a sheet's body`);
    // WebKit counts the padding again after a strip that spans it. Nothing is lost if that is hidden.
    const { overflowX, paddingRight } = styleOf(box);
    const spare = overflowX === "hidden" ? Number.parseFloat(paddingRight) : 0;
    if (box.scrollWidth > box.clientWidth + spare + 1) faults.add("clipped: a sheet scrolls sideways");
  }

  const target = root.querySelector(".sheet[data-panel=target]")?.getBoundingClientRect();
  const bar = root.querySelector(".top-bar")?.getBoundingClientRect();
  if (target && bar && innerHeight > innerWidth && target.top - bar.bottom < LEAST_MAP)
    faults.add("cramped: a target's sheet hides the map");

  // Settings and the guide state figures that are their own explanation.
  for (const value of root.querySelectorAll(
    ".sheet:not([data-panel=settings], [data-panel=guide], [data-panel=dev]) dd",
  )) {
    if (/^[^\p{L}]*\d/u.test(value.textContent ?? "") && !value.querySelector(".explained, bdi"))
      faults.add(`unexplained: ${nameOf(value.parentElement ?? value)}`);
  }
  return [...faults];
}
