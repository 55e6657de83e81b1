import type { Letter } from "../../base/api/types.ts";
import { openOver } from "../../base/state/panel.ts";
import { Badge } from "../../base/ui/badge.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { MailPicture, MailTabs } from "../../war/mail/mail-tabs.tsx";
import { text } from "../../war/words/letters.ts";
import { ago } from "../../war/words/summary.ts";
import { Initial, Name } from "../person/person.tsx";
import { wordsOf } from "./neighbours-text.ts";
import { isUnread, useLetters } from "./use-letters.ts";

interface Conversation {
  readonly latest: Letter;
  readonly unread: number;
}

function conversationsIn(letters: readonly Letter[]): Conversation[] {
  const byPlayer = new Map<number, Conversation>();
  for (const letter of letters) {
    const { latest = letter, unread = 0 } = byPlayer.get(letter.player) ?? {};
    byPlayer.set(letter.player, { latest, unread: unread + Number(isUnread(letter)) });
  }
  return [...byPlayer.values()];
}

function Entry({ latest, unread }: Conversation) {
  const { player, name, bot, sent, at } = latest;
  return (
    <button type="button" class="entry plate" onClick={() => openOver({ kind: "conversation", player })}>
      <Initial player={player} name={name ?? ""} bot={bot} />
      <span class="entry-about">
        <Name player={player} name={name ?? text().departed} bot={bot} />
        <small class="byline">
          {sent && <span class="aside">{text().you}</span>} <Verbatim oneLine>{wordsOf(latest)}</Verbatim>
        </small>
      </span>
      <span class="entry-when">
        <Badge count={unread} label={text().unread} />
        <small>{ago(at)}</small>
      </span>
    </button>
  );
}

export function LettersPanel() {
  const letters = useLetters();
  const footer = <Button onPress={() => openOver({ kind: "rankings" })}>{text().choose}</Button>;
  return (
    <Sheet
      title={text().mail}
      icon="mail"
      height="full"
      picture={<MailPicture />}
      summary={<MailTabs chosen="letters" />}
      footer={footer}
    >
      {letters?.length ? (
        <ul class="entries roll">
          {conversationsIn(letters).map((conversation) => (
            <li key={conversation.latest.player}>
              <Entry {...conversation} />
            </li>
          ))}
        </ul>
      ) : letters ? (
        <Empty icon="feather">{text().empty}</Empty>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
