/** What every screen must pass, whatever it shows. */
import { type CDPSession, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { type Insets, layoutFaults } from "./layout-faults.ts";

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** Both languages and every rule of axe-core on every device, which takes much longer. */
export const EXHAUSTIVE: boolean = process.env.AUDIT === "full";

/** The tours are walked at the last of these. The insets are an iPhone's. Russian has the longer words. */
const DEVICES = [
  { width: 320, height: 640, language: "ru", insets: { ...NO_INSETS, top: 20 } },
  { width: 844, height: 390, language: "ru", insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 1440, height: 900, language: "ru", insets: NO_INSETS },
  { width: 390, height: 844, language: "en", insets: { ...NO_INSETS, top: 47, bottom: 34 } },
];

/**
 * Runs in the page. Under a panel lies the same page as ever, so only the panel is examined. Its markup is
 * the same on every device, so with `again` only the rule that depends on the layout is run.
 */
async function axeFaults(again = false): Promise<string[]> {
  const panel = document.querySelector("dialog[open]") ?? document.querySelector(".sheet");
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(panel ?? document, {
    resultTypes: ["violations"],
    preload: false,
    selectors: false,
    ...(panel && again && { runOnly: ["scrollable-region-focusable"] }),
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
}

/** Runs in the page. Finds the numbers of a panel, a question or a banner that no tap explains, in running text too. */
function muteNumbers(): string[] {
  /** A button leads on to its numbers; a refusal, a field's bounds and what is `evident` explain themselves. */
  const ANSWERED = "button, label, .reason, .evident, .troop-row, .pager, .when, .verbatim, .name, .unseen";
  /** One note may serve all of one of these. */
  const GROUP = "p, table, dl > div, .plate, .entry, .target, .verdict";
  /** Their numbers are dates and the host's tools. */
  const PANEL = ".sheet:not([data-panel=account], [data-panel=moderation], [data-panel=dev])";
  // A question's heading is the name of what it is about.
  const parts = document.querySelector("dialog[open]")
    ? "dialog[open][role=alertdialog] > .stack :not(h3)"
    : `:is(${PANEL} :is(.sheet-summary, .sheet-body, .sheet-foot), .famine, .ghost-tag) *`;
  const isServed = (part: Element | null | undefined): boolean => {
    const group = part?.closest(GROUP);
    if (!group) return false;
    return group.matches(":has(.explained), .ledger + p") || isServed(group.parentElement);
  };
  return [...document.querySelectorAll(parts)]
    .filter((part) => [...part.childNodes].some((node) => node instanceof Text && /\d/.test(node.data)))
    .filter((part) => !part.closest(ANSWERED) && !isServed(part))
    .map((part) => `mute: ${part.outerHTML.slice(0, 120)}`);
}

/** Evaluated rather than added as a script, which the page's security policy would refuse. */
async function loadAxe(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
}

/** What the layout's detectors and every rule of axe-core find in the page as it is. */
export async function faultsOf(page: Page, insets = NO_INSETS): Promise<string[]> {
  await loadAxe(page);
  return [
    ...(await page.evaluate(layoutFaults, insets)),
    ...(await page.evaluate(muteNumbers)),
    ...(await page.evaluate(axeFaults, false)),
  ];
}

export async function auditLayout(page: Page, screen: string): Promise<void> {
  expect.soft(await page.evaluate(layoutFaults, NO_INSETS), screen).toEqual([]);
}

export async function audit(page: Page, screen: string): Promise<void> {
  expect.soft(await faultsOf(page), screen).toEqual([]);
}

/** Runs in the page. The game follows a choice of language that is made in another tab. */
export async function speak(language: string): Promise<void> {
  localStorage.setItem("bogatyri.language", language);
  dispatchEvent(new StorageEvent("storage"));
  await new Promise((rendered) => setTimeout(rendered));
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  if (document.documentElement.lang !== language) throw new Error(`The page does not speak ${language}`);
}

/** Runs in the page. A canvas that keeps its size need not be painted again. */
function pinCanvas(pinned: boolean): void {
  for (const canvas of document.querySelectorAll("canvas")) {
    const { width, height } = canvas.getBoundingClientRect();
    Object.assign(
      canvas.style,
      pinned
        ? { position: "fixed", width: `${width}px`, height: `${height}px` }
        : { position: "", width: "", height: "" },
    );
  }
}

/** Audits each screen that it is shown on every device, without opening it again. */
export class Auditor {
  /** The kinds of panel that it has seen. */
  readonly kinds = new Set<string>();
  /** Where each fault was found. */
  private readonly found = new Map<string, string[]>();

  private visits = 0;

  constructor(private readonly page: Page) {}

  faults(): string[] {
    return [...this.found].map(([fault, places]) => `${fault} (${places.slice(0, 4).join("; ")})`);
  }

  readonly visit = async (screen: string): Promise<void> => {
    const { page } = this;
    await expect(page.locator(".loading")).toHaveCount(0);
    await loadAxe(page);
    await page.evaluate(pinCanvas, true);
    this.visits++;
    for (const [device, { width, height, insets, language: usual }] of DEVICES.entries()) {
      await Promise.all([page.setViewportSize({ width, height }), setInsets(page, insets)]);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      // Every rule is run on one device, and the devices take turns.
      const again = !EXHAUSTIVE && device !== this.visits % DEVICES.length;
      for (const language of EXHAUSTIVE ? ["ru", "en"] : [usual]) {
        const faults = await page.evaluate<string[]>(`(async () => {
          await (${speak})("${language}");
          return [...(${layoutFaults})(${JSON.stringify(insets)}), ...await (${axeFaults})(${again})];
        })()`);
        for (const fault of faults)
          this.found.set(fault, [...(this.found.get(fault) ?? []), `${screen}, ${width}, ${language}`]);
      }
    }
    for (const fault of await page.evaluate(muteNumbers)) this.found.set(fault, [screen]);
    await page.evaluate(pinCanvas, false);
    const kind = await page.evaluate(() => document.querySelector<HTMLElement>(".sheet")?.dataset.panel);
    if (kind) this.kinds.add(kind);
  };
}

const sessions = new WeakMap<Page, CDPSession>();

export async function setInsets(page: Page, insets: Insets): Promise<void> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
}
