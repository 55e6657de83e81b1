import { signal } from "@preact/signals";
import { get, post, Refused } from "../api/http.ts";
import type { Session } from "../api/types.ts";

/** Null until the server has first answered. */
export const session = signal<Session | null>(null);

export async function loadSession(): Promise<void> {
  session.value = await get<Session>("session");
}

export async function signIn(route: "register" | "login", name: string, password: string): Promise<void> {
  // The reply's token is for scripts; the browser keeps only the HttpOnly cookie.
  await post(route, { name, password });
  await loadSession();
}

function forgetPlayer(): void {
  const known = session.peek();
  if (known) session.value = { dev: known.dev, clock: known.clock };
}

/** Returns to the title screen if the error says that the token is gone, and tells whether it did. */
export function leaveIfSignedOut(error: unknown): boolean {
  const signedOut = error instanceof Refused && error.status === 401;
  if (signedOut) forgetPlayer();
  return signedOut;
}

export async function signOut(): Promise<void> {
  await post("logout", {});
  forgetPlayer();
}
