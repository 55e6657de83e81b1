import { get, post } from "../../base/api/http.ts";
import type { Token } from "../../base/api/types.ts";
import { report } from "../../base/commands/act.ts";
import { dateAndTime } from "../../base/i18n/format.ts";
import { useRequest } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { DeviceCode } from "./device-code.tsx";
import { text } from "./text.ts";

export function Devices() {
  const { reply, reload } = useRequest("tokens", () => get<{ tokens: Token[] }>("account/tokens"));
  if (!reply) return <Loading />;
  const tokens = [...reply.tokens].sort((a, b) => Number(b.current) - Number(a.current) || b.used - a.used);
  const revoke = (route: string, body: object) => post(route, body).catch(report).then(reload);
  return (
    <>
      <DeviceCode key={tokens.length} />
      <ul class="entries">
        {tokens.map(({ id, issued, used, current }) => (
          <li key={id} class="entry plate">
            <span class="entry-about">
              <b>{current ? text().thisDevice : text().otherDevice}</b>
              <small>{text().signedInAt(dateAndTime(issued))}</small>
              {!current && <small>{text().usedAt(dateAndTime(used))}</small>}
            </span>
            {!current && (
              <Button onPress={() => revoke("account/revoke", { token: id })}>{text().revoke}</Button>
            )}
          </li>
        ))}
      </ul>
      <p class="aside">{tokens.length > 1 ? text().devicesHelp : text().noOthers}</p>
      {tokens.length > 1 && (
        <Button tone="danger" onPress={() => revoke("account/revoke_others", {})}>
          {text().revokeOthers}
        </Button>
      )}
    </>
  );
}
