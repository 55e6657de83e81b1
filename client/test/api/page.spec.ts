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
