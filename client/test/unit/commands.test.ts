import { webcrypto } from "node:crypto";
import { expect, test } from "@playwright/test";
import { ATTEMPTS, withKey } from "../../src/api/commands.ts";
import { NoAnswer, Refused } from "../../src/api/http.ts";

// Node 18 has no such global.
globalThis.crypto ??= webcrypto as Crypto;

/** Sends a command that fails in these ways before it succeeds, and gives the key of each attempt. */
async function attempts(failures: Error[]): Promise<{ keys: string[]; outcome: unknown }> {
  const keys: string[] = [];
  async function send(key: string) {
    const failure = failures[keys.push(key) - 1];
    if (failure) throw failure;
    return "done";
  }
  return { keys, outcome: await withKey(send, async () => {}).catch((error: unknown) => error) };
}

test("a command keeps its key through silence and 503, and the next has another", async () => {
  const { keys, outcome } = await attempts([
    new NoAnswer(),
    new Refused(503, { code: "cannot_store", detail: "" }),
  ]);
  expect(outcome).toBe("done");
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
  expect((await attempts([])).keys).not.toContain(keys[0]);
});

test("a refusal is final, and silence is not waited out for ever", async () => {
  const refusal = new Refused(409, { code: "not_enough", detail: "" });
  expect(await attempts([refusal])).toEqual({ keys: [expect.any(String)], outcome: refusal });
  const silent = await attempts(Array(ATTEMPTS + 1).fill(new NoAnswer()));
  expect(silent.keys).toHaveLength(ATTEMPTS);
  expect(silent.outcome).toBeInstanceOf(NoAnswer);
});
