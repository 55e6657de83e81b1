import { signal } from "@preact/signals";
import { get, post, Refused, request } from "../api/http.ts";
import type { Refusal, Session } from "../api/types.ts";

/** Null until the server has first answered. */
export const session = signal<Session | null>(null);

/** Whether the rules run in this browser, with no server and no account. */
export const playsAlone = signal(false);

/** Why the player is at the title screen, if they did not ask to be. */
export const dismissal = signal<(Pick<Refusal, "code"> & { reason?: string }) | null>(null);

/** While the player's own way out is under way, the loss of the token is no news. */
let leaving = false;

export async function loadSession(): Promise<void> {
  const fresh = await get<Session>("session");
  if (fresh.player === undefined) forgetPlayer({ code: "not_signed_in" });
  else dismissal.value = null;
  if (fresh.ban_reason !== undefined) dismissal.value = { code: "banned", reason: fresh.ban_reason };
  session.value = fresh;
}

export async function signIn(
  route: "register" | "login",
  credentials: { name: string; password: string; invite?: string },
): Promise<void> {
  // The reply's token is for scripts; the browser keeps only the HttpOnly cookie.
  // A sign-in can always be repeated, so its silence leaves no doubt.
  await (route === "login" ? request({ path: route, body: credentials }) : post(route, credentials));
  await loadSession();
}

export async function signInByCode(code: string): Promise<void> {
  await post("login_by_code", { code });
  await loadSession();
}

function forgetPlayer(cause: Pick<Refusal, "code"> | null): void {
  const known = session.peek();
  if (known?.player === undefined) return;
  dismissal.value = leaving ? null : cause;
  session.value = { ...known, player: undefined, moderator: undefined };
}

/** Returns to the title screen if the error says that the token is gone, and tells whether it did. */
export function leaveIfSignedOut(error: unknown): boolean {
  const signedOut = error instanceof Refused && (error.status === 401 || error.refusal.code === "banned");
  if (signedOut && session.peek()?.player !== undefined) {
    forgetPlayer(error.refusal);
    // Only the session tells whether a ban took the token. Failing that, the next login does.
    loadSession().catch(() => {});
  }
  return signedOut;
}

async function leave(route: string, body: object): Promise<void> {
  leaving = true;
  try {
    await post(route, body);
    forgetPlayer(null);
  } finally {
    leaving = false;
  }
}

export const signOut = (): Promise<void> => leave("logout", {});

export const deleteAccount = (password: string): Promise<void> => leave("account/delete", { password });
