/** The worker's part in notifications: it shows what the server pushes, and opens the game at a tap. */
export {};

declare const self: ServiceWorkerGlobalScope;
/** The build writes its name in. */
declare const ICON: string;

type Words = NotificationOptions & { title: string };

/** The server sends a declarative Web Push message, which a recent Safari shows by itself. */
function wordsOf({ data }: PushEvent): Words {
  try {
    const { title, body, lang, tag, timestamp } = data?.json().notification ?? {};
    if (title) return { title, body, lang, tag, timestamp, renotify: Boolean(tag) } as Words;
  } catch {}
  // Every push must show something, or the browser ends the subscription.
  return { title: "Bogatyri" };
}

/** A tab that was force-reloaded has no worker, and still counts. */
async function tabs(): Promise<WindowClient[]> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => new URL(".", url).href === self.registration.scope);
}

async function show({ title, ...options }: Words): Promise<void> {
  const silent = (await tabs()).some(({ focused }) => focused);
  await self.registration.showNotification(title, { ...options, silent, icon: ICON });
}

async function showGame(): Promise<void> {
  const [tab] = await tabs();
  await (tab ? tab.focus() : self.clients.openWindow(self.registration.scope));
}

self.addEventListener("push", (event) => event.waitUntil(show(wordsOf(event))));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame());
});
