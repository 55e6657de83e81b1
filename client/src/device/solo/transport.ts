/** The transport to a game played alone: messages to a worker that holds the rules. */
import { signal } from "@preact/signals";
import type { Reply, StreamListener, Transport } from "../../base/api/transport.ts";
import { rememberFor } from "../../base/state/memory.ts";
import type { News, Question, Status } from "./messages.ts";

export const status = signal<Status>({ kind: "opening" });
/** From 0 to 1 while a long absence is caught up. */
export const progress = signal<number | null>(null);
/** From a write that the browser refused until one that it takes. */
export const unsaved = signal(false);

export function soloTransport(worker: Worker): Transport {
  const waiting = new Map<number, (reply: Reply | undefined) => void>();
  const listeners = new Set<StreamListener>();
  let lastId = 0;

  worker.onerror = () => {
    status.value = { kind: status.peek().kind === "opening" ? "no_rules" : "crashed" };
  };
  worker.onmessage = ({ data: news }: MessageEvent<News>) => {
    if (news.status?.kind === "playing") rememberFor(news.status.game);
    if (news.status) status.value = news.status;
    if (news.progress !== undefined) progress.value = news.progress;
    if (news.unsaved !== undefined) unsaved.value = news.unsaved;
    for (const [name, event] of news.events ?? []) for (const each of listeners) each.heard(name, event);
    if (news.answer) waiting.get(news.answer.id)?.(news.answer.reply);
  };

  return {
    async call(call) {
      const question: Question = { id: ++lastId, call, present: !document.hidden };
      const reply = await new Promise<Reply | undefined>((answer) => {
        waiting.set(question.id, answer);
        worker.postMessage(question);
      });
      waiting.delete(question.id);
      if (!reply) throw new Error("The game has halted");
      return reply;
    },
    listen(listener) {
      listeners.add(listener);
      queueMicrotask(() => listeners.has(listener) && listener.opened());
      return () => listeners.delete(listener);
    },
  };
}
