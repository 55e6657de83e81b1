import { useRef } from "preact/hooks";
import { act } from "../../base/commands/act.ts";
import { intend } from "../../base/commands/intents.ts";
import { wayBack } from "../../base/state/panel.ts";
import { rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { refresh } from "../../base/state/sync.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { text } from "../../war/words/letters.ts";
import { logs } from "../chat/channels.ts";
import { Composer } from "../chat/composer.tsx";
import { letterTo } from "../chat/drafts.ts";
import { AboveKeyboard, Thread, When } from "../chat/thread.tsx";
import { Person } from "../person/person.tsx";
import { text as playerText } from "../person/text.ts";
import { neighboursText, wordsOf } from "./neighbours-text.ts";
import { isUnread, useLetters } from "./use-letters.ts";

/** For a correspondent whom no letter names yet. */
function Stranger({ player }: { player: number }) {
  const { reply, refusal: gone } = useView("player", { query: { player } });
  return gone ? <b>{text().departed}</b> : <Person player={player} name={reply?.name ?? "…"} />;
}

export function ConversationPanel({ player }: { player: number }) {
  const letters = useLetters()
    ?.filter((letter) => letter.player === player)
    .reverse();
  const last = letters?.at(-1);
  const departed = last && last.name === undefined;
  const blocked = useView("blocked").reply?.players.some((each) => each.player === player);
  const marked = useRef(new Set<number>());

  async function markRead() {
    const unread = letters?.filter((letter) => isUnread(letter) && !marked.current.has(letter.id)) ?? [];
    if (unread.length === 0) return;
    for (const { id } of unread) marked.current.add(id);
    // One that fails stays unread until the conversation is opened again.
    for (const { id } of unread) await intend("read_letters", { letter: id });
    await refresh();
  }

  const summary = departed ? (
    <b>{text().departed}</b>
  ) : last?.name ? (
    <Person player={player} name={last.name} bot={last.bot} />
  ) : (
    letters && <Stranger player={player} />
  );
  const footer = departed ? (
    <p class="aside">{playerText().gone}</p>
  ) : last?.bot ? (
    <p class="aside">{neighboursText().noReply}</p>
  ) : blocked ? (
    <p class="aside">{playerText().isBlocked}</p>
  ) : (
    <Composer
      to={letterTo(player)}
      // Only a mute closes the world's channel, and it stops letters too.
      refusal={logs.world.value?.refusal}
      label={text().write}
      limit={rules().constants.letter_characters}
      onSend={(typed, complain) => act("letter_send", { player, text: typed }, complain)}
    />
  );
  return (
    <AboveKeyboard>
      <Sheet title={text().letters} icon="mail" summary={summary} footer={footer} onBack={wayBack()}>
        {letters && last ? (
          <Thread last={{ id: last.id, own: last.sent }} onSeen={markRead}>
            {letters.map((letter) => (
              <div key={letter.id} class={letter.sent ? "said letter own" : "said letter"}>
                <div class="bubble">
                  <Verbatim>{wordsOf(letter)}</Verbatim>
                  <When at={letter.at} />
                </div>
              </div>
            ))}
          </Thread>
        ) : letters ? (
          <Empty icon="feather">{text().first}</Empty>
        ) : (
          <Loading />
        )}
      </Sheet>
    </AboveKeyboard>
  );
}
