/** Whether the server has another client than the one that is running. */
import { effect, signal } from "@preact/signals";
import { reachable } from "../../base/api/http.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { onConnect } from "../../base/state/sync.ts";
import { registration } from "./register.ts";

export const pageIsOutdated = signal(false);

export const checkVersion = coalesce(async () => {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  try {
    const reply = await fetch("build.txt", { cache: "no-store", signal: AbortSignal.timeout(15_000) });
    const served = await reply.text();
    // A proxy's or a hotel's page is no version.
    if (!reply.ok || !/^[0-9a-f]{16}$/.test(served)) return;
    pageIsOutdated.value = served !== own;
    if (served !== own) await (await registration())?.update();
  } catch {
    // The next connection brings another try.
  }
});

/** A server can change only by a restart, which breaks the connection. */
export function watchVersion(): void {
  let wasReachable = true;
  onConnect(checkVersion);
  effect(() => {
    if (reachable.value && !wasReachable) checkVersion();
    wasReachable = reachable.value;
  });
}
