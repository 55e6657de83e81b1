/** What every screen must pass, whatever it shows. */
import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

const LEAST_TARGET = 44;

/** Runs in the page. */
function layoutFaults(least: number): string[] {
  const faults: string[] = [];
  const describe = (element: Element) =>
    `<${element.localName} class="${element.className}"> ${element.textContent}`;
  for (const control of document.querySelectorAll("button, input")) {
    const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
    if (width === 0 || control.closest(".map-tags")) continue;
    if (Math.min(width, height) < least - 0.5) faults.push(`${width}×${height} px: ${describe(control)}`);
    if (left < 0 || right > innerWidth + 0.5) faults.push(`off the screen: ${describe(control)}`);
  }
  for (const box of document.querySelectorAll(
    "html, .sheet-body, dialog, .button, .choice > *, .tiles > *",
  )) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`too narrow for its content: ${describe(box)}`);
  }
  for (const grey of document.querySelectorAll("[aria-disabled=true]:not([aria-busy=true], .slider > *)")) {
    const reason = document.getElementById(grey.getAttribute("aria-describedby") ?? "");
    if (!reason?.textContent) faults.push(`grey without a reason: ${describe(grey)}`);
  }
  return faults;
}

/** Touch targets, overflow, and a reason for each grey button. */
export async function auditLayout(page: Page, screen: string): Promise<void> {
  expect.soft(await page.evaluate(layoutFaults, LEAST_TARGET), screen).toEqual([]);
}

/** The layout, and every rule of axe-core. */
export async function audit(page: Page, screen: string): Promise<void> {
  await auditLayout(page, screen);
  // Evaluated rather than added as a script, which the page's security policy would refuse.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"], preload: false }),
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`),
  );
  expect.soft(found, screen).toEqual([]);
}
