/** Keeps this browser's Web Push subscription, and the server's copy of its wishes, up to date. */
import { computed, effect, signal } from "@preact/signals";
import { get, request } from "../../base/api/http.ts";
import { language } from "../../base/i18n/language.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { playsAlone } from "../../base/state/session.ts";
import { onConnect } from "../../base/state/sync.ts";
import { notificationsAreOn } from "./notifications.ts";
import { TOPICS } from "./text.ts";
import { isOfWar, wishes } from "./wishes.ts";

/** Whether the server sends this device's notifications. Undefined while they are off. */
export const isPushed = signal<boolean | undefined>(undefined);

/** Null while notifications are off. */
const order = computed(() => {
  const { off, quiet, from, until, wake } = wishes.value;
  if (!notificationsAreOn()) return null;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    language: language.value,
    topics: TOPICS.filter((topic) => !off.includes(topic)),
    quiet: quiet ? { zone, from, until, except: wake ? TOPICS.filter(isOfWar) : [] } : undefined,
  };
});

async function subscribe(manager: PushManager): Promise<PushSubscription> {
  const { key } = await get<{ key: string }>("push/key");
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const held = await manager.getSubscription();
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (held && heldKey.join() === applicationServerKey.join()) return held;
  // An earlier realm at this address had another key.
  await held?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function unsubscribe(manager: PushManager): Promise<void> {
  const held = await manager.getSubscription();
  if (!held) return;
  await Promise.all([
    held.unsubscribe(),
    request({ path: "push/unsubscribe", body: { endpoint: held.endpoint } }),
  ]);
}

const update = coalesce(async () => {
  let pushed = false;
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    if (order.peek() && !playsAlone.peek()) {
      const subscription = (await subscribe(pushManager)).toJSON();
      await request({ path: "push/subscribe", body: { ...subscription, ...order.peek() } });
      pushed = true;
    } else await unsubscribe(pushManager);
  } catch {
    // The browser has no push service, or the server cannot be reached. A hidden tab still tells.
  }
  isPushed.value = order.peek() ? pushed : undefined;
});

/** A subscription lasts as long as its token, so each sign-in makes it anew. */
export function keepSubscribed(): () => void {
  const stops = [
    effect(() => {
      order.value;
      update();
    }),
    onConnect(() => isPushed.peek() === false && update()),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
