import { useState } from "preact/hooks";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { notify } from "../../base/state/notices.ts";
import { now } from "../../base/state/realm.ts";
import { useRequest } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { fetchList, moderate, type Standing } from "./api.ts";
import { Copyable } from "./copyable.tsx";
import { More } from "./more.tsx";
import { Mute, Rename, Sanction } from "./sanctions.tsx";
import { Search } from "./search.tsx";
import { text } from "./text.ts";

interface Props {
  readonly standing: Standing;
  readonly reload: () => Promise<void>;
}

const isMuted = ({ muted_until = 0 }: Standing): boolean => muted_until > now();

function Acts({ standing, reload }: Props) {
  const { player, banned } = standing;
  const [password, setPassword] = useState<string>();
  const who = (
    <h3>
      <Verbatim>{standing.name}</Verbatim>
    </h3>
  );

  async function carryOut(
    name: "ban" | "unban" | "unmute" | "rename_player" | "remove_player",
    why: { name?: string; reason?: string } = {},
  ) {
    const done = await moderate(name, { player, ...why });
    if (done) notify(text().acts[name]);
    await reload();
    return done;
  }

  async function reset(why: { reason?: string }) {
    const reply = await moderate("reset_password", { player, ...why });
    setPassword(reply?.password);
    return reply;
  }

  return (
    <div class="sanctions">
      {isMuted(standing) ? (
        <Button onPress={() => carryOut("unmute")}>{text().unmute}</Button>
      ) : (
        <Mute name={text().mute} player={player} onDone={reload}>
          {who}
        </Mute>
      )}
      {banned ? (
        <Button onPress={() => carryOut("unban")}>{text().unban}</Button>
      ) : (
        <Sanction name={text().ban} carryOut={(why) => carryOut("ban", why)}>
          {who}
          <p>{text().banHelp}</p>
        </Sanction>
      )}
      <Sanction name={text().reset} carryOut={reset}>
        {who}
        <p>{text().resetHelp}</p>
      </Sanction>
      <Rename label={text().newPlayerName} carryOut={(given) => carryOut("rename_player", given)}>
        {who}
        <p>{text().renameHelp}</p>
      </Rename>
      <Sanction name={text().removePlayer} carryOut={(why) => carryOut("remove_player", why)}>
        {who}
        <p>{text().removePlayerHelp}</p>
      </Sanction>
      {password && (
        <Popup
          title={text().newPassword}
          buttons={(close) => <Button onPress={close}>{words().close}</Button>}
          onClose={() => setPassword(undefined)}
        >
          {who}
          <Copyable label={text().newPassword} value={password} />
          <p>{text().newPasswordHelp}</p>
        </Popup>
      )}
    </div>
  );
}

function About({ standing }: { standing: Standing }) {
  const { name, moderator, banned, ban_reason, muted_until = 0 } = standing;
  return (
    <span class="entry-about">
      <b>
        <Verbatim>{name}</Verbatim>
      </b>
      {moderator && <small class="good">{text().moderator}</small>}
      {banned && (
        <small class="bad">
          <Verbatim>{ban_reason ? `${text().banned}: ${ban_reason}` : text().banned}</Verbatim>
        </small>
      )}
      {isMuted(standing) && <small class="bad">{text().mutedFor(timeUntil(muted_until))}</small>}
    </span>
  );
}

function Page({ name, offset }: { name: string; offset: number }) {
  const [chosen, setChosen] = useState<number>();
  const { reply, reload } = useRequest([name, offset], () =>
    fetchList("players", { name, offset: String(offset) }),
  );
  return (
    <>
      <ul class="entries">
        {reply?.players.map((standing) => (
          <li key={standing.player} class="standing plate">
            {standing.moderator ? (
              <div class="entry">
                <About standing={standing} />
              </div>
            ) : (
              <button
                type="button"
                class="entry"
                aria-expanded={chosen === standing.player}
                onClick={() => setChosen(chosen === standing.player ? undefined : standing.player)}
              >
                <About standing={standing} />
                <Icon name="arrow" />
              </button>
            )}
            {chosen === standing.player && <Acts standing={standing} reload={reload} />}
          </li>
        ))}
      </ul>
      {!reply && <Loading />}
      {reply?.players.length === 0 && offset === 0 && <Empty icon="search">{text().nobody}</Empty>}
      {reply?.more && (
        <More label={text().more}>
          <Page name={name} offset={offset + reply.players.length} />
        </More>
      )}
    </>
  );
}

export function Players() {
  const [typed, setTyped] = useState("");
  return (
    <>
      <Search label={text().find} typed={typed} onInput={setTyped} />
      <Page name={typed.trim()} offset={0} />
    </>
  );
}
