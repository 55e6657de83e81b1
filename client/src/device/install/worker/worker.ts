/** The service worker. It keeps the page and its files for a start with no server, and touches nothing else. */
export {};

declare const self: ServiceWorkerGlobalScope;
/** The build writes both in, so a new client is a new worker. */
declare const BUILD: string;
declare const FILES: readonly string[];

const PREFIX = "shell-";
const CACHE = PREFIX + BUILD;
const PAGE = "/";
/** On a network that neither answers nor fails, the kept page is shown after this long. */
const PATIENCE_MS = 4000;

/** Chrome has it from version 123. */
type Installation = ExtendableEvent & { addRoutes?(routes: object[]): Promise<void> };

/** A request that is sent past the worker neither waits for it to wake, nor keeps it from making way for the next. */
const ROUTES = [
  ...[PAGE, ...FILES].map((pathname) => ({ condition: { urlPattern: { pathname } }, source: "fetch-event" })),
  { condition: { urlPattern: { pathname: "*" } }, source: "network" },
];

async function keepShell(event: Installation): Promise<void> {
  await event.addRoutes?.(ROUTES).catch(() => undefined);
  await (await caches.open(CACHE)).addAll([PAGE, ...FILES]);
  await self.skipWaiting();
}

async function dropOldShells(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** Damaged storage counts as empty, or it would keep the script from a page whose server is there. */
const kept = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** The server's page comes first, so that a start with a server is never a version behind. */
async function page(request: Request): Promise<Response> {
  const asked = fetch(request);
  const late = new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const reply = await Promise.race([asked.catch(() => undefined), late]);
  return reply && reply.status < 500 ? reply : ((await kept(PAGE)) ?? asked);
}

async function showGame(): Promise<void> {
  // A tab that was force-reloaded has no worker, and can still raise a notification.
  const [tab] = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tab ? tab.focus() : self.clients.openWindow(PAGE));
}

self.addEventListener("install", (event) => event.waitUntil(keepShell(event)));
self.addEventListener("activate", (event) => event.waitUntil(dropOldShells()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.location.origin) return;
  if (request.mode === "navigate" && pathname === PAGE) event.respondWith(page(request));
  else if (FILES.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame());
});
