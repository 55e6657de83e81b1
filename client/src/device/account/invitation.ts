/** An invitation travels in the page's address. */
import { get } from "../../base/api/http.ts";
import type { Session } from "../../base/api/types.ts";

const PARAMETER = "invite";

export const invitationLink = (code: string): string =>
  `${location.origin}/?${new URLSearchParams({ [PARAMETER]: code })}`;

export const invitationCode = (): string | undefined =>
  new URLSearchParams(location.search).get(PARAMETER)?.trim() || undefined;

/** So that a bookmark or a shared address does not carry it on. */
export function dropInvitation(): void {
  if (invitationCode()) history.replaceState(null, "", location.pathname);
}

export async function invitationStands(code: string): Promise<boolean> {
  return Boolean((await get<Session>(`session?${new URLSearchParams({ [PARAMETER]: code })}`)).invited);
}
