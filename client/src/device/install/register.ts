/** The service worker and the manifest, which let the game start offline and from the home screen. */
import { effect, signal } from "@preact/signals";
import { language } from "../../base/i18n/language.ts";

/** Chrome's offer to install the game, while it stands. */
export const installation = signal<{ prompt(): Promise<unknown> } | null>(null);

/** Undefined over plain HTTP, and where the browser forbids workers. */
export async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker?.getRegistration();
  } catch {
    return undefined;
  }
}

export function offerInstallation(): void {
  const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  effect(() => manifest?.setAttribute("href", `${language.value}.webmanifest`));
  addEventListener("beforeinstallprompt", (offer) => {
    installation.value = offer as Event & { prompt(): Promise<unknown> };
  });
  addEventListener("appinstalled", () => {
    installation.value = null;
  });
  // After the page's own files, which the worker then finds in the browser's cache. The game needs no worker.
  addEventListener("load", async () => {
    try {
      await navigator.serviceWorker?.register("worker.js");
    } catch {}
  });
}
