/** The outposts in the Circle's and the season's windows, and the warning of an attack on one. */
import { signal } from "@preact/signals";
import type { Outpost } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { number } from "../../base/i18n/format.ts";
import { circleName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { headcount } from "../../base/i18n/words.ts";
import { visit } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import { requester, useView } from "../../base/state/request.ts";
import { onConnect, onEvent } from "../../base/state/sync.ts";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { coordinates } from "../../war/words/places.ts";
import { text } from "./text.ts";

export function holderName({ own, circle_name, troops }: Outpost): string {
  if (own) return text().yours;
  return circle_name ? circleName(circle_name) : headcount(troops) > 0 ? text().horde : text().nobody;
}

/** When the next attack strikes an outpost of the player's Circle. */
const dangerTo = ({ own, attacks }: Outpost): number =>
  own ? Math.min(...attacks.map(({ arrives_at = Infinity }) => arrives_at)) : Infinity;

function Row({ outpost }: { outpost: Outpost }) {
  const danger = dangerTo(outpost);
  return (
    <li>
      <button
        type="button"
        class="entry plate outpost-row"
        data-guide="outpost"
        onClick={() => visit(outpost)}
      >
        <img class="picture" alt="" src={landmarkPicture({ ...outpost, kind: "outpost" }, city())} />
        <span class="entry-about">
          <b>
            {text().kind[outpost.kind]} <span class="aside">({coordinates(outpost)})</span>
          </b>
          <small>
            <bdi>{holderName(outpost)}</bdi> · <Icon name="shield" label={text().defenders} />{" "}
            {number(headcount(outpost.troops))}
          </small>
          {danger < Infinity && (
            <small class="bad">
              {text().threatened}: {text().inTime(timeUntil(danger))}
            </small>
          )}
        </span>
        <Icon name="arrow" />
      </button>
    </li>
  );
}

export function OutpostList() {
  const outposts = useView("outposts").reply?.outposts ?? [];
  if (outposts.length === 0) return null;
  return (
    <>
      <h3 class="heading">{text().outposts}</h3>
      <ul class="entries">
        {outposts.map((outpost) => (
          <Row key={coordinates(outpost)} outpost={outpost} />
        ))}
      </ul>
    </>
  );
}

const threatened = signal<Outpost | undefined>(undefined);

export function DangerChip() {
  const outpost = threatened.value;
  if (!outpost) return null;
  return (
    <button type="button" class="marches-chip card" onClick={() => visit(outpost)}>
      <Medallion icon="banner" />
      <span class="order-about">
        <small class="bad">{text().threatened}</small>
        <b>{timeUntil(dangerTo(outpost))}</b>
      </span>
    </button>
  );
}

export function watchOutposts(): () => void {
  const watching = new AbortController();
  const look = requester(async () => {
    const { outposts } = await fetchView("outposts");
    if (watching.signal.aborted) return;
    const inDanger = outposts.filter((outpost) => dangerTo(outpost) < Infinity);
    threatened.value = inDanger.sort((a, b) => dangerTo(a) - dangerTo(b))[0];
  }, watching.signal);
  const stops = [
    onConnect(look),
    onEvent((name) => {
      if (/^(outpost_|circle_(joined|left)|game_reset)/.test(name)) look();
      const words = (text().notice as Record<string, string>)[name];
      if (words) notify(words, name === "outpost_taken" ? "good" : "bad");
    }),
  ];
  return () => {
    watching.abort();
    threatened.value = undefined;
    for (const stop of stops) stop();
  };
}
