/** A stand-in for a browser maker's push service, on loopback, and the phones that it serves. */
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const require = createRequire(import.meta.url);

export interface Push {
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
  readonly at: number;
  readonly notification: { title: string; body: string; lang: string; tag: string; navigate: string };
}

/** The service's reply to one push. Doing nothing is a hang. */
type Answer = (reply: ServerResponse) => void;

export class Phone {
  readonly pushes: Push[] = [];
  /** For the next pushes; those after them get 201. */
  readonly answers: Answer[] = [];
  /** As a browser's `PushSubscription` gives it. */
  readonly subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  private readonly privateKey = createECDH("prime256v1");

  constructor(endpoint: string) {
    const p256dh = this.privateKey.generateKeys("base64url");
    this.subscription = { endpoint, keys: { p256dh, auth: randomBytes(16).toString("base64url") } };
  }

  readonly titles = (): string[] => this.pushes.map(({ notification }) => notification.title);

  /** Without the marks that isolate a name. */
  readonly bodies = (): string[] =>
    this.pushes.map(({ notification }) => notification.body.replace(/[\u2068\u2069]/g, ""));

  receive(headers: IncomingHttpHeaders, body: Buffer): void {
    const keys = {
      version: "aes128gcm",
      privateKey: this.privateKey,
      authSecret: this.subscription.keys.auth,
    };
    // It is by the author of RFC 8291, and has no types.
    const text: string = require("http_ece").decrypt(body, keys).toString();
    this.pushes.push({ headers, text, at: performance.now(), notification: JSON.parse(text).notification });
  }
}

export interface PushService {
  /** For `--push-service`. */
  readonly origin: string;
  phone(): Phone;
  stop(): void;
}

export async function startPushService(): Promise<PushService> {
  const phones: Phone[] = [];
  const server = createServer(async (request, reply) => {
    const phone = phones[Number(request.url?.slice(1))];
    phone?.receive(request.headers, await buffer(request));
    (phone?.answers.shift() ?? (() => reply.writeHead(201).end()))(reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    phone() {
      const phone = new Phone(`${origin}/${phones.length}`);
      phones.push(phone);
      return phone;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
