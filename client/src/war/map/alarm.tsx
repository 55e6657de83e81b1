/** The warning of a coming attack, and the player's own shelter from one. */

import { useEffect, useRef } from "preact/hooks";
import type { Incoming } from "../../base/api/types.ts";
import { whyProtection, whyTruce } from "../../base/explain/realm.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel, panel } from "../../base/state/panel.ts";
import { city, now } from "../../base/state/realm.ts";
import { Remark } from "../../base/ui/explained.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { termsText } from "../words/terms.ts";
import { warText } from "../words/war.ts";
import { isRaid, keyOf } from "./incoming.ts";

const cryOf = ({ from, bot }: Incoming): string => warText().alarmNotice(isolated(rulerName(from, bot)));

/** A panel may hide the banner, so a new attack is also announced above it. */
function useHerald(attacks: readonly Incoming[]): void {
  const known = useRef<string[]>([]);
  useEffect(() => {
    const fresh = attacks.filter((army) => !known.current.includes(keyOf(army)));
    known.current = attacks.map(keyOf);
    if (!panel.peek()) return;
    for (const army of fresh) notify(cryOf(army), "bad");
  }, [attacks.map(keyOf).join(";")]);
}

/** A raid of the Horde is a day on the road, and has the season's chip instead. */
export function Alarm() {
  const attacks = city()
    .incoming.filter((army) => army.mission === "attack" && !isRaid(army))
    .sort((a, b) => a.arrives_at - b.arrives_at);
  useHerald(attacks);
  const [first] = attacks;
  if (!first) return null;
  const text = warText();
  // The countdown is outside the live region, or it would be read out every second.
  return (
    <>
      <p class="unseen" role="alert">
        {cryOf(first)}
      </p>
      <button type="button" class="alarm" onClick={() => openPanel({ kind: "marches" })}>
        <Icon name="horn" />
        <span class="entry-about">
          <strong>{text.alarm}</strong>{" "}
          <span>
            {text.alarmFrom}{" "}
            <b>
              <bdi>{rulerName(first.from, first.bot)}</bdi>
            </b>{" "}
            {attacks.length > 1 && text.more(attacks.length - 1)}
          </span>
        </span>{" "}
        <span class="alarm-time">
          <small>{text.inTime}</small> <b>{timeUntil(first.arrives_at)}</b>
        </span>
      </button>
    </>
  );
}

/** The city's protection or truce, while it has one. */
export function Shelter() {
  const { protected_until, truce_until, no_plunder_until } = city();
  const until = protected_until ?? truce_until ?? no_plunder_until;
  if (until === undefined || until <= now()) return null;
  const isTruce = until === truce_until;
  const protection = protected_until ? warText().ownProtection : termsText().ownNoPlunder;
  const say = isTruce ? warText().ownTruce : protection;
  return (
    <Remark
      class="callout shelter"
      title={warText().shelter[isTruce ? "truce" : "protection"]}
      why={isTruce ? whyTruce : whyProtection}
    >
      <Icon name={isTruce ? "truce" : "shield"} />
      {say(timeUntil(until))}
    </Remark>
  );
}
