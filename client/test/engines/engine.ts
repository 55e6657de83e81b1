/** A browser that Playwright cannot drive, and the little that a tour asks of it. */
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Point } from "../../src/base/canvas/geometry.ts";

export const PHONE = { width: 390, height: 844 };

export interface Engine {
  open(address: string): Promise<void>;
  /** Gives the value of an expression in the page, once it has settled. */
  evaluate<Value>(expression: string): Promise<Value>;
  tap(at: Point): Promise<void>;
  /** Into the field that has the focus. */
  type(text: string): Promise<void>;
  /** As PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Setting {
  /** An empty folder, for whatever the browser writes. */
  readonly home: string;
  /** The port, on loopback, of the proxy for every other host. */
  readonly proxy: number;
}

/** A proxy that hangs up, so that what no switch turns off still never leaves the machine. */
export async function deadEnd(): Promise<{ port: number; close(): void }> {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}
