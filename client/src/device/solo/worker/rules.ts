/** The C rules, as src/solo/solo.h offers them. */
import type { Exports } from "solo-rules/rules.js";

/** A refusal, in the form in which a server sends it. */
export class Problem extends Error {
  constructor(readonly body: { status: number; code: string; detail: string }) {
    super(body.detail);
  }
}

export interface Person {
  readonly player: number;
  readonly name: string;
  readonly speed: number;
}

type Argument = number | string | Uint8Array;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Rules {
  readonly person: Person;
  private readonly handle: number;

  /** Throws a `Problem` if the rules refuse the game. */
  constructor(
    private readonly module: Exports,
    way: "begin" | "import" | "open",
    ...given: Argument[]
  ) {
    this.handle = this.invoke("_bg_solo_create");
    try {
      this.person = this.json(way, ...given);
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get now(): number {
    return this.invoke("_bg_solo_now", this.handle);
  }

  get nextDue(): number {
    return this.invoke("_bg_solo_next_due", this.handle);
  }

  /** A copy of the answer to `bg_solo_NAME`. */
  bytes(name: string, ...given: Argument[]): Uint8Array<ArrayBuffer> {
    const numbers = given.map((each) => (typeof each === "number" ? each : this.copyIn(each)));
    const done = this.invoke(`_bg_solo_${name}`, this.handle, ...numbers);
    for (const [index, address] of numbers.entries()) {
      if (typeof given[index] !== "number") this.invoke("_free", address);
    }
    const start = this.invoke("_bg_solo_answer", this.handle);
    const answer = this.module.HEAPU8.slice(start, start + this.invoke("_bg_solo_answer_size", this.handle));
    if (!done) throw new Problem(JSON.parse(decoder.decode(answer)));
    return answer;
  }

  json<Answer>(name: string, ...given: Argument[]): Answer {
    return JSON.parse(decoder.decode(this.bytes(name, ...given)));
  }

  free(): void {
    this.invoke("_bg_solo_destroy", this.handle);
  }

  private invoke(name: `_${string}`, ...numbers: number[]): number {
    const exported = this.module[name];
    if (!exported) throw new Error(`The rules have no ${name}`);
    return exported(...numbers);
  }

  /** With a NUL after it. */
  private copyIn(value: string | Uint8Array): number {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const address = this.invoke("_malloc", bytes.length + 1) >>> 0;
    if (!address) throw new Problem({ status: 413, code: "too_large", detail: "Memory ran out." });
    this.module.HEAPU8.set(bytes, address);
    this.module.HEAPU8[address + bytes.length] = 0;
    return address;
  }
}
