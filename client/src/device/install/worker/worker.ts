/** The service worker. It keeps the page and its files for a start with no server, and touches nothing else. */
import "./notifications.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build writes both in, so a new client is a new worker. */
declare const BUILD: string;
declare const NAMES: readonly string[];

/** The solo game lives in any folder of any host, perhaps beside another copy. */
const PAGE = new URL(".", self.location.href).pathname;
const INDEX = `${PAGE}index.html`;
const FILES = NAMES.map((name) => PAGE + name);
const PREFIX = `${PAGE.slice(1)}shell-`;
const CACHE = PREFIX + BUILD;
/** On a network that neither answers nor fails, the kept page is shown after this long. */
const PATIENCE_MS = 4000;

/** Chrome has it from version 123. */
type Installation = ExtendableEvent & { addRoutes?(routes: object[]): Promise<void> };

/** A request that is sent past the worker neither waits for it to wake, nor keeps it from making way for the next. */
const ROUTES = [
  ...[PAGE, INDEX, ...FILES].map((path) => ({
    condition: { urlPattern: { pathname: path.replace(/[:*+()]/g, "\\$&") } },
    source: "fetch-event",
  })),
  { condition: { urlPattern: { pathname: "*" } }, source: "network" },
];

async function keepShell(event: Installation): Promise<void> {
  await event.addRoutes?.(ROUTES).catch(() => undefined);
  const cache = await caches.open(CACHE);
  // Some hosts have no page for a folder, and some redirect to it. A navigation takes no redirected reply.
  const index = await fetch(INDEX, { cache: "no-cache" });
  if (!index.ok) throw new Error(`${INDEX} gave ${index.status}`);
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(await index.blob(), { headers: index.headers }));
  await self.skipWaiting();
}

async function dropOldShells(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE && !name.includes("/", PREFIX.length))
      await caches.delete(name);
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

self.addEventListener("install", (event) => event.waitUntil(keepShell(event)));
self.addEventListener("activate", (event) => event.waitUntil(dropOldShells()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.location.origin) return;
  if (request.mode === "navigate" && [PAGE, INDEX].includes(pathname)) event.respondWith(page(request));
  else if (FILES.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});
