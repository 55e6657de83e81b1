/** What came of an answer. */
import type { CommandReply, Ride, SceneChoice } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import { heroWords } from "../../base/i18n/bogatyrs.ts";
import { signed } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { resourcesIn } from "../../base/i18n/words.ts";
import { visit } from "../../base/shortcuts/shortcuts.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city, now } from "../../base/state/realm.ts";
import { type Way, WayButton } from "../../base/ui/button.tsx";
import { Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { panelText } from "./panel-text.ts";
import { said, type Tableau } from "./parts.tsx";

export interface Answered {
  /** As it stood at the scene. */
  readonly ride: Ride;
  readonly tableau: Tableau;
  readonly choice: SceneChoice;
  readonly reply: CommandReply<"journey_choose">;
}

function News({ children, way }: { children: string; way?: Way }) {
  return (
    <div class="callout hindrance evident">
      <p>{children}</p>
      <WayButton way={way} />
    </div>
  );
}

function Gains({ reply }: Pick<Answered, "reply">) {
  const words = panelText();
  const counts: [IconName, string, number][] = [
    ["people", words.settlers, reply.settlers],
    ["goblet", words.glory, reply.glory],
    ["bogatyr", words.experience, reply.experience],
  ];
  const goods = [
    [words.gains, reply.stored],
    [words.lost, reply.lost],
    [words.paid, reply.paid],
  ] as const;
  return (
    <ul class="gains evident">
      {goods
        .filter(([, some]) => resourcesIn(some).length > 0)
        .map(([name, some]) => (
          <li key={name}>
            {name} <Price goods={some} />
          </li>
        ))}
      {counts
        .filter(([, , count]) => count > 0)
        .map(([icon, name, count]) => (
          <li key={icon}>
            <Icon name={icon} />
            {name} <b>{signed(count)}</b>
          </li>
        ))}
    </ul>
  );
}

export function Outcome({ ride, choice, reply }: Answered) {
  const { success, rose, wounded, rests_until, befriended, lair } = reply;
  const words = panelText();
  return (
    <>
      <h3 class={success ? "heading passed" : "heading"}>
        {choice.quality ? (success ? words.passed : words.failed) : said(choice.text)}
      </h3>
      <p class="tale evident" role="status">
        {said(reply.text)}
      </p>
      <Gains reply={reply} />
      {befriended && (
        <News way={{ label: words.meet, go: () => openPanel({ kind: "bogatyr", id: befriended }) }}>
          {words[city().bogatyrs.some(({ id }) => id === befriended) ? "joined" : "befriended"](
            heroWords().name[befriended],
          )}
        </News>
      )}
      {lair && (
        <News way={{ label: words.show, go: () => visit(lair) }}>
          {words.revealed(heroWords().lair[lair.foe])}
        </News>
      )}
      {rose && (
        <News way={{ label: words.spend, go: () => openPanel({ kind: "bogatyr", id: ride.bogatyr }) }}>
          {words.rose}
        </News>
      )}
      {rests_until === undefined
        ? wounded && <News>{words.wounded}</News>
        : rests_until > now() && <News>{words.rests(timeUntil(rests_until))}</News>}
    </>
  );
}
