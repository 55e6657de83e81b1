/** The host's part, and players other than the one in the page. */
import { execFileSync } from "node:child_process";
import { type Game, PASSWORD } from "./game.ts";
import { BINARY } from "./server.ts";

export function admin(game: Game, ...words: string[]): void {
  execFileSync(BINARY, ["admin", ...words, "--db", game.server.db]);
}

/** Registers or logs in as a script would, which leaves the page's own sign-in alone. */
export function knock(
  game: Game,
  route: "register" | "login",
  name: string,
  password = PASSWORD,
): Promise<Response> {
  return fetch(`${game.server.url}/api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name, password }),
  });
}

export interface Guest {
  readonly player: number;
  /** Gives "ok", or the refusal's code. */
  tries(path: string, body?: object): Promise<string>;
}

export async function guest(game: Game, route: "register" | "login", name: string): Promise<Guest> {
  const { token, player } = (await (await knock(game, route, name)).json()) as {
    token: string;
    player: number;
  };
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  return {
    player,
    async tries(path, body) {
      const init = body && { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`${game.server.url}/api/v1/${path}`, { headers, ...init });
      return response.ok ? "ok" : ((await response.json()) as { code: string }).code;
    },
  };
}
