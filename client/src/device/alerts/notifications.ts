/** The system's notifications, where the browser has them and the player wants them. */
import { signal } from "@preact/signals";
import { notificationsAreWanted, prefer } from "../../base/state/preferences.ts";
import { registration } from "../install/register.ts";

type Leave = NotificationPermission | "insecure" | "unsupported" | "uninstalled";

function askBrowser(): Leave {
  if (!globalThis.isSecureContext) return "insecure";
  if ("Notification" in globalThis) return Notification.permission;
  // Safari on an iPhone or an iPad, which gives them only to a game on the Home Screen.
  return "standalone" in navigator && navigator.standalone === false ? "uninstalled" : "unsupported";
}

export const permission = signal<Leave>(askBrowser());

/** The player may change it in the browser's own settings at any time. */
export function recheckPermission(): void {
  permission.value = askBrowser();
}

export const notificationsAreOn = (): boolean =>
  notificationsAreWanted.value && permission.value === "granted";

export async function turnNotifications(on: boolean): Promise<void> {
  if (on) permission.value = await Notification.requestPermission();
  prefer("notifications", on && permission.value === "granted");
}

/** A later one with the same tag takes its place. */
export async function showNotification(tag: string, title: string, body: string): Promise<void> {
  recheckPermission();
  if (!notificationsAreOn()) return;
  const icon = document.querySelector<HTMLLinkElement>("link[rel=apple-touch-icon]")?.href;
  const options = { tag, body, icon, renotify: true, lang: document.documentElement.lang };
  const worker = await registration();
  // Phones show only a service worker's.
  if (worker?.active) await worker.showNotification(title, options);
  else new Notification(title, options).onclick = () => window.focus();
}

export async function clearNotifications(): Promise<void> {
  if (!notificationsAreOn()) return;
  for (const shown of (await (await registration())?.getNotifications()) ?? []) shown.close();
}
