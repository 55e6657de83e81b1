import { expect } from "@playwright/test";
import { expectProblem, test } from "./realm.ts";

test("the page is asked for anew each time, and its hashed files never", async ({ realm }) => {
  const page = await fetch(`${realm.server.url}/?from=a-friend`);
  expect(page.headers.get("Content-Type")).toBe("text/html; charset=utf-8");
  expect(page.headers.get("Cache-Control")).toBe("no-cache");
  expect(page.headers.get("Content-Security-Policy")).toContain(
    "default-src 'self'; img-src 'self' data: blob:",
  );
  expect(page.headers.get("X-Content-Type-Options")).toBe("nosniff");

  const script = realm.server.url + /src="([^"]+\.js)"/.exec(await page.text())?.[1];
  const zipped = await fetch(script, { headers: { "Accept-Encoding": "br, gzip;q=0.5" } });
  const plain = await fetch(script, { headers: { "Accept-Encoding": "gzip; q=0" } });
  expect(zipped.headers.get("Cache-Control")).toContain("immutable");
  expect(zipped.headers.get("Content-Type")).toBe("text/javascript; charset=utf-8");
  expect([zipped, plain].map((each) => each.headers.get("Content-Encoding"))).toEqual(["gzip", null]);
  expect(await zipped.text()).toBe(await plain.text());
});

test("no other file is served", async ({ realm }) => {
  expectProblem(await realm.fetch("/realm.db"), 404, "unknown_route");
  expectProblem(await realm.fetch("/index.html/"), 404, "unknown_route");
});

test("the manifests name real icons, and the service worker is asked for anew each time", async ({
  realm,
}) => {
  const get = (path: string) => fetch(realm.server.url + path);
  for (const [language, name] of Object.entries({ en: "Bogatyri", ru: "Богатыри" })) {
    const reply = await get(`/${language}.webmanifest`);
    expect(reply.headers.get("Content-Type")).toBe("application/manifest+json");
    const manifest = (await reply.json()) as { name: string; icons: { src: string; sizes: string }[] };
    expect(manifest.name).toBe(name);
    expect(manifest.icons).toHaveLength(3);
    for (const { src, sizes } of manifest.icons) {
      const png = new DataView(await (await get(src)).arrayBuffer());
      expect(`${png.getUint32(16)}x${png.getUint32(20)}`).toBe(sizes);
    }
  }
  const build = await (await get("/build.txt")).text();
  const worker = await get("/worker.js");
  expect(worker.headers.get("Cache-Control")).toBe("no-cache");
  expect(await worker.text()).toContain(build);
  expect(await (await get("/")).text()).toContain(`<meta name="build" content="${build}"`);
});
