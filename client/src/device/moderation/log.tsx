import { dateAndTime, duration } from "../../base/i18n/format.ts";
import { useRequest } from "../../base/state/request.ts";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { fetchList, type LogEntry } from "./api.ts";
import { More } from "./more.tsx";
import { text } from "./text.ts";

function Entry({ entry }: { entry: LogEntry }) {
  const { at, act, by_name, name, seconds, reason } = entry;
  const modes: Partial<Record<string, string>> = text().signUp;
  const subject = act === "set_sign_up" ? modes[entry.text ?? ""] : entry.text;
  return (
    <li class="plate entry-about">
      <b>
        {text().acts[act]}
        {name && ": "}
        <bdi>{name}</bdi>
        {seconds ? `, ${duration(seconds)}` : ""}
      </b>
      {subject && <Verbatim>{subject}</Verbatim>}
      {reason && <Verbatim>{`${text().because} ${reason}`}</Verbatim>}
      <small class="aside">
        <bdi>{by_name ?? text().host}</bdi> · {dateAndTime(at)}
      </small>
    </li>
  );
}

/** A page of the log, which draws the next one below it when asked. */
export function Log({ before }: { before?: number }) {
  const { reply: page } = useRequest([before], () =>
    fetchList("log", before ? { before: String(before) } : undefined),
  );
  if (!page?.entries.length) return page ? <Empty icon="quest">{text().emptyLog}</Empty> : <Loading />;
  return (
    <>
      <ul class="entries">
        {page.entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ul>
      {page.more && (
        <More label={text().earlier}>
          <Log before={page.entries.at(-1)?.id} />
        </More>
      )}
    </>
  );
}
