// A real server on a temporary realm, for API and browser tests.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const BINARY: string =
  process.env.BOGATYRI ?? fileURLToPath(new URL("../../../build/bogatyri", import.meta.url));

export interface Server {
  /** Such as `http://127.0.0.1:40123`, with no slash at the end. */
  url: string;
  port: number;
  db: string;
  pid(): number | undefined;
  /** What it has written to standard error, over all its starts. */
  log(): string;
  /** What it has written anywhere since it last started. */
  printed(): string;
  /** Stops the server, by SIGTERM unless told otherwise, and starts it on the same port and database. */
  restart(signal?: NodeJS.Signals, meanwhile?: () => void): Promise<void>;
  /** Runs `bogatyri admin` on its realm, and gives what that printed. */
  admin(...words: string[]): Promise<string>;
  /** Stops it and deletes its database. */
  stop(): Promise<void>;
}

const DEFAULTS = [
  ["--dev"],
  ["--clock", "manual"],
  ["--rate-limit", "0"],
  ["--bots", "0"],
  ["--season", "0"],
  ["--keep-backups", "0"],
  ["--seeded-luck"],
];

/** Gives the words that go before the binary's path, such as `env TZ=UTC`, at each start. */
export type Wrapper = (folder: string) => string[];

/** Leaves out `--dev`, which no flag of the server's own undoes. */
const NO_DEV = "--no-dev";

function withDefaults(flags: string[]): string[] {
  const given = flags.map((flag) => (flag === NO_DEV ? "--dev" : flag.split("=")[0]));
  const defaults = DEFAULTS.filter(([name]) => !given.includes(name));
  return [...defaults.flat(), ...flags.filter((flag) => flag !== NO_DEV)];
}

function launch(
  [program = BINARY, ...words]: string[],
  log: string[],
): Promise<{ child: ChildProcess; port: number; printed: () => string }> {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  child.once("exit", () => process.off("exit", kill));
  return new Promise((resolve, reject) => {
    let output = "";
    child.stderr.on("data", (text) => {
      output += text;
      log.push(String(text));
      process.stderr.write(text);
    });
    child.stdout.on("data", (text) => {
      output += text;
      const port = /http:\/\/127\.0\.0\.1:(\d+)\n/.exec(output)?.[1];
      if (port) resolve({ child, port: Number(port), printed: () => output });
    });
    child.once("error", reject);
    child.once("close", (status) => reject(new Error(`The server ended with ${status}: ${output}`)));
  });
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
  if (child.exitCode !== 0 && child.signalCode !== signal) {
    throw new Error(`The server ended with ${child.exitCode ?? child.signalCode}`);
  }
}

/** `flags` override `DEFAULTS`. */
export async function startServer(flags: string[] = [], wrap: Wrapper = () => []): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), "bogatyri-"));
  const db = join(folder, "realm.db");
  const log: string[] = [];
  const serve = [BINARY, "serve", ...withDefaults(flags), "--db", db];
  const on = (port: number) => launch([...wrap(folder), ...serve, "--listen", `127.0.0.1:${port}`], log);
  let { child, port, printed } = await on(0);
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    db,
    pid: () => child.pid,
    log: () => log.join(""),
    printed: () => printed(),
    async restart(signal = "SIGTERM", meanwhile = undefined) {
      await end(child, signal);
      meanwhile?.();
      ({ child, printed } = await on(port));
    },
    admin: async (...words) =>
      (await promisify(execFile)(BINARY, ["admin", "--db", db, ...words])).stdout.trim(),
    async stop() {
      await end(child, "SIGTERM").finally(() => rm(folder, { recursive: true, force: true }));
    },
  };
}
