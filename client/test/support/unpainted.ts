import type { Page } from "@playwright/test";

/** For tests of the panels alone. The scenes run as ever, but fill no pixels, which is most of a test's time. */
export async function skipPainting({ page }: { page: Page }): Promise<void> {
  await page.addInitScript(() => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      for (const method of ["fill", "stroke", "fillRect", "drawImage", "putImageData"])
        Object.assign(prototype, { [method]() {} });
    }
  });
}
