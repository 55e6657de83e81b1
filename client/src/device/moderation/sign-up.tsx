import { useState } from "preact/hooks";
import type { Session } from "../../base/api/types.ts";
import { report } from "../../base/commands/act.ts";
import { dateAndTime, number } from "../../base/i18n/format.ts";
import { useRequest } from "../../base/state/request.ts";
import { loadSession, session } from "../../base/state/session.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { invitationLink } from "../account/invitation.ts";
import { QrCode } from "../account/qr-code.tsx";
import { fetchList, moderate } from "./api.ts";
import { Copyable } from "./copyable.tsx";
import { text } from "./text.ts";

const USES = [1, 5, 30, 100];
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

async function setSignUp(sign_up: Session["sign_up"]): Promise<void> {
  if (await moderate("set_sign_up", { sign_up })) await loadSession().catch(report);
}

export function SignUp() {
  const mode = session.value?.sign_up ?? "open";
  const [uses, setUses] = useState("1");
  // One at a time, or a camera could not tell which is meant. At first it is the newest.
  const [shown, show] = useState<string>();
  const { reply, reload } = useRequest("invitations", () => fetchList("invitations"));
  return (
    <>
      <h3 class="heading">{text().whoMayJoin}</h3>
      <Choice label={text().whoMayJoin} options={text().signUp} chosen={mode} onChoose={setSignUp} />
      <h3 class="heading">{text().invitations}</h3>
      {mode !== "invitation" && <p class="aside">{text().invitationsIdle}</p>}
      {THIS_COMPUTER.test(location.hostname) && <p class="callout">{text().localLink}</p>}
      <div class="field">
        <span>{text().howMany}</span>
        <Choice
          label={text().howMany}
          options={Object.fromEntries(USES.map((count) => [count, number(count)]))}
          chosen={uses}
          onChoose={setUses}
        />
      </div>
      <Button
        tone="go"
        onPress={() =>
          moderate("create_invitation", { uses: Number(uses) })
            .then(() => show(undefined))
            .then(reload)
        }
      >
        {text().invite}
      </Button>
      <ul class="entries">
        {[...(reply?.invitations ?? [])].reverse().map(({ code, uses_left, expires }, index) => (
          <li key={code} class="plate stack">
            {(shown ? code === shown : index === 0) ? (
              <QrCode link={invitationLink(code)} />
            ) : (
              <Button onPress={() => show(code)}>{text().showQr}</Button>
            )}
            <Copyable label={text().link} value={invitationLink(code)} />
            <div class="entry">
              <small class="entry-about">{text().linkLasts(uses_left, dateAndTime(expires))}</small>
              <Button onPress={() => moderate("revoke_invitation", { code }).then(reload)}>
                {text().withdraw}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
