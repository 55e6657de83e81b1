import type { Channel, Message } from "../../base/api/types.ts";
import { intend } from "../../base/commands/intents.ts";
import { Slot } from "../../base/features/registry.tsx";
import { openOver } from "../../base/state/panel.ts";
import { city, rules } from "../../base/state/realm.ts";
import { Badge } from "../../base/ui/badge.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { Initial } from "../person/person.tsx";
import { chosen, logs, markRead, unreadIn } from "./channels.ts";
import { Composer } from "./composer.tsx";
import { text } from "./text.ts";
import { AboveKeyboard, Thread, When } from "./thread.tsx";

function Said({ channel, message }: { channel: Channel; message: Message }) {
  const { id, player, from, at, shares_report } = message;
  const own = player === city().player;
  return (
    <div class={player === undefined ? "said announcement" : own ? "said own" : "said"}>
      {player !== undefined && !own && (
        <button type="button" class="speaker" onClick={() => openOver({ kind: "player", player, message })}>
          <Initial player={player} name={from} />
          <Verbatim oneLine>{from}</Verbatim>
        </button>
      )}
      <div class="bubble">
        {player === undefined && <b class="heading">{text().announcement}</b>}
        {message.text && <Verbatim>{message.text}</Verbatim>}
        {shares_report && (
          <Button onPress={() => openOver({ kind: "shared", channel, message: id, from })}>
            <Icon name="mail" />
            {text().openReport}
          </Button>
        )}
        {player === undefined && (
          <div class="buttons">
            <Slot name="message" message={id} />
          </div>
        )}
        <When at={at} />
      </div>
    </div>
  );
}

function Messages({ channel }: { channel: Channel }) {
  const messages = logs[channel].value?.messages;
  const last = messages?.at(-1);
  if (!messages || !last) return messages ? <Empty icon="chat">{text().quiet}</Empty> : <Loading />;
  return (
    <Thread last={{ id: last.id, own: last.player === city().player }} onSeen={() => markRead(channel)}>
      {messages.map((message) => (
        <Said key={message.id} channel={channel} message={message} />
      ))}
    </Thread>
  );
}

function Channels() {
  const tab = (channel: Channel) => (
    <>
      {text().channels[channel]} <Badge count={unreadIn(channel)} label={text().unread} />
    </>
  );
  return (
    <div class="with-button">
      <Choice
        label={text().channel}
        options={{ world: tab("world"), circle: tab("circle") }}
        chosen={chosen.value}
        onChoose={(channel) => {
          chosen.value = channel;
        }}
      />
      <Button label={text().blocked} onPress={() => openOver({ kind: "blocked" })}>
        <Icon name="hush" />
      </Button>
    </div>
  );
}

const isReadable = (channel: Channel): boolean => channel === "world" || city().circle !== undefined;

function Talk({ channel }: { channel: Channel }) {
  return isReadable(channel) ? (
    <Messages key={channel} channel={channel} />
  ) : (
    <Empty icon="circle">{text().noCircle}</Empty>
  );
}

function Say({ channel }: { channel: Channel }) {
  if (!isReadable(channel))
    return (
      <Button tone="go" onPress={() => openOver({ kind: "circles" })}>
        {text().findCircle}
      </Button>
    );
  return (
    <Composer
      key={channel}
      to={channel}
      label={text().write[channel]}
      limit={rules().constants.message_characters}
      enterSends
      refusal={logs[channel].value?.refusal}
      onSend={(typed, complain) => intend("chat_send", { channel, text: typed }, complain)}
    />
  );
}

export function ChatPanel() {
  const channel = chosen.value;
  return (
    <AboveKeyboard>
      <Sheet title={text().title} icon="chat" summary={<Channels />} footer={<Say channel={channel} />}>
        <Talk channel={channel} />
      </Sheet>
    </AboveKeyboard>
  );
}

/** The chat as it stands open on a desktop. */
export function StandingChat() {
  const channel = chosen.value;
  return (
    <section class="standing-chat" aria-label={text().title}>
      <Channels />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="standing-talk" tabIndex={0}>
        <Talk channel={channel} />
      </div>
      <Say channel={channel} />
    </section>
  );
}
