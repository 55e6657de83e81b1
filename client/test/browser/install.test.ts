import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, type Game, SERVER_DOWN, test } from "../support/game.ts";
import { enterSecurely } from "../support/tabs.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

const NEXT_BUILD = "0123456789abcdef";

/** Stands before the server as a host's proxy does. It can fail as one, or pass the client off as a later build. */
async function startProxy(game: Game) {
  const build = await (await fetch(`${game.server.url}/build.txt`)).text();
  let mode: "plain" | "down" | "updated" = "plain";
  const proxy = createServer((asked, reply) => {
    if (mode === "down") return void reply.writeHead(502).end("Bad Gateway");
    const options = { method: asked.method, headers: { ...asked.headers, "accept-encoding": "identity" } };
    const onward = request(game.server.url + asked.url, options, async (answer) => {
      reply.writeHead(answer.statusCode ?? 502, answer.headers);
      if (mode === "plain" || asked.url?.startsWith("/api/")) answer.pipe(reply);
      else reply.end((await buffer(answer)).toString("latin1").replaceAll(build, NEXT_BUILD), "latin1");
    });
    onward.on("error", () => reply.destroy());
    asked.pipe(onward);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return {
    build,
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    become(next: typeof mode) {
      mode = next;
      proxy.closeAllConnections();
    },
    stop() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}

test("it can be installed, starts with no server, and follows the server's version", async ({
  game,
  page,
}) => {
  game.expectErrors(SERVER_DOWN);
  game.expectErrors(/status of 502/);
  await game.register();
  const proxy = await startProxy(game);
  const shells = () => page.evaluate(() => caches.keys());
  try {
    await enterSecurely(game, proxy.url);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // A test's browser is a private one, and that is all that stands in the way.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    expect(await shells()).toEqual([`shell-${proxy.build}`]);

    const route = await page.evaluate(async () => {
      performance.clearResourceTimings();
      const timed = () => performance.getEntriesByName(`${location.origin}/api/v1/session`)[0];
      await (await fetch("/api/v1/session")).text();
      while (!timed()) await new Promise((later) => setTimeout(later, 10));
      return timed()?.toJSON().workerMatchedSourceType;
    });
    expect(route, "the API's requests pass the worker by").toBe("network");

    proxy.become("down");
    await devtools.send("Network.clearBrowserCache");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("The gates are shut");
    await page.context().setOffline(true);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("This device is offline");

    proxy.become("updated");
    await page.context().setOffline(false);
    await expect(game.canvas).toBeVisible();
    await expect(page.getByText("A new version of the game is ready.")).toBeVisible();
    // The browser fetches the new worker when it has nothing else to do.
    await expect.poll(shells, { timeout: 60_000 }).toEqual([`shell-${NEXT_BUILD}`]);
    await game.button("Reload").tap();
    await expect(page.locator("meta[name=build]")).toHaveAttribute("content", NEXT_BUILD);
    await expect(game.button("Settings")).toBeVisible();
    await expect(page.getByText("A new version")).toBeHidden();
    const kept = await page.evaluate(
      async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname),
      `shell-${NEXT_BUILD}`,
    );
    expect(kept.filter((path) => !/-[A-Z0-9]{8}\.(js|css|svg|woff2)$/.test(path))).toEqual(["/"]);
  } finally {
    proxy.stop();
  }
});
