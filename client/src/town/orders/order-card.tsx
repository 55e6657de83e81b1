import { useState } from "preact/hooks";
import type { Order } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { whyGoods, whyOrder } from "../../base/explain/town.ts";
import { span, timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { goodsInWords, resourcesIn } from "../../base/i18n/words.ts";
import { type Cause, objectionTo } from "../../base/shortcuts/remedies.ts";
import { toCamp } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { city, now } from "../../base/state/realm.ts";
import { refresh } from "../../base/state/sync.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Meter, Price } from "../../base/ui/figures.tsx";
import { lookOf } from "./kinds.tsx";
import { text } from "./text.ts";

export function Progress({ order }: { order: Order }) {
  const left = timeUntil(order.done_at);
  return (
    <>
      <Meter part={order.running ? now() - order.starts_at : 0} whole={order.done_at - order.starts_at} />
      <small>{order.running ? text().left(left) : text().waiting(left)}</small>
    </>
  );
}

/** Until the last attack of another town has arrived. */
function underAttack(): Cause | undefined {
  const attacks = city().incoming.filter(({ mission, player }) => mission === "attack" && player);
  if (attacks.length === 0) return undefined;
  return { code: "under_attack", available_at: Math.max(...attacks.map(({ arrives_at }) => arrives_at)) };
}

function Hurry({ order: { id, kind, hurry } }: { order: Order }) {
  if (!hurry) return null;
  const { seconds, finishes_from, price, missing } = hurry;
  const barred = kind === "train" ? underAttack() : undefined;
  return (
    <Action
      tone="go"
      {...(barred
        ? objectionTo(barred)
        : { reason: missing && explain({ code: "not_enough", missing }), way: toCamp() })}
      onPress={() => act("hurry", { order: id })}
    >
      {now() >= finishes_from ? text().finish : text().hurry(span(seconds))}
      <Price goods={price} />
    </Action>
  );
}

async function cancel(order: Order): Promise<void> {
  const reply = await act("cancel", { order: order.id });
  if (!reply) return;
  const lost = goodsInWords(reply.lost);
  if (lost) notify(text().lost(lost), "bad");
  else notify(text().cancelled);
}

function CancelQuestion({ order, onClose }: { order: Order; onClose: () => void }) {
  const { refunded_on_cancel: refund, lost_on_cancel } = order;
  const lost = goodsInWords(lost_on_cancel);
  return (
    <Confirm
      title={text().cancelTitle}
      yes={text().confirm}
      no={text().keep}
      onConfirm={() => cancel(order)}
      onClose={onClose}
    >
      <h3>{lookOf(order).title}</h3>
      {resourcesIn(refund).length > 0 && (
        <p class="line">
          {text().refund}{" "}
          <Explained title={text().refund} why={whyGoods(order.paid)}>
            <Price goods={refund} />
          </Explained>
        </p>
      )}
      {order.kind === "train" && <p>{text().released}</p>}
      {lost && <p class="callout bad evident">{text().wouldLose(lost)}</p>}
    </Confirm>
  );
}

export function OrderCard({ order }: { order: Order }) {
  const [asking, setAsking] = useState(false);
  const { title, picture } = lookOf(order);

  async function ask() {
    // The stores have filled since the last view, and with them what a refund would lose.
    await refresh();
    setAsking(true);
  }

  return (
    <article class="order plate" aria-label={title}>
      {picture}
      <div class="order-about">
        <h3>{title}</h3>
        <Explained title={title} why={whyOrder(order)}>
          <Progress order={order} />
        </Explained>
      </div>
      <div class="buttons">
        <Hurry order={order} />
        <Button onPress={ask}>{text().cancel}</Button>
      </div>
      {asking && <CancelQuestion order={order} onClose={() => setAsking(false)} />}
    </article>
  );
}
