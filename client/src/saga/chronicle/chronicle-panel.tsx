import "./chronicle.css";
import { useState } from "preact/hooks";
import type { ViewReply } from "../../base/api/types.ts";
import { number } from "../../base/i18n/format.ts";
import { circleName, isolated, rulerName } from "../../base/i18n/names.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import type { Why } from "../../base/ui/explained.tsx";
import { Ledger } from "../../base/ui/ledger.tsx";
import { PAGE, Pager } from "../../base/ui/pager.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { SCENES } from "../season/pictures.ts";
import { text as seasonText } from "../season/text.ts";
import { WayOn } from "../season/way-on.tsx";
import { Annals } from "./annals.tsx";
import { text } from "./text.ts";

type Chronicle = ViewReply<"chronicle">;
type Past = Chronicle["seasons"][number];

const whyGlory: Why = () => ({ text: text().whyGlory });

const pageName = (season: number): string => (season > 0 ? seasonText().season(season) : text().before);

function LastPage({ past: { result, winner, mine, players } }: { past: Past }) {
  const [title, reason] = mine ? text().titles[mine.title] : [];
  return (
    <div class={`last-page evident ${result}`}>
      <h3>{seasonText().name[result]}</h3>
      <div class="miniature">
        <Vista {...SCENES[result]()} />
      </div>
      <p>{seasonText().tale[result]}</p>
      {winner && (
        <p>{text().winner(winner.name ? isolated(rulerName(winner.name, winner.bot)) : text().nameless)}</p>
      )}
      {mine && (
        <p class="patent">
          <small>{text().yours}</small> <strong>{title}</strong> <span>{reason}</span>{" "}
          <span>{text().place(mine.rank ?? 0, players, mine.glory)}</span>
        </p>
      )}
    </div>
  );
}

function Rolls({ page: { places, circles } }: { page: Chronicle }) {
  return (
    <>
      {circles.length > 0 && (
        <Ledger class="honours" title={text().circles} why={whyGlory} columns={[text().glory]}>
          {circles.map(({ circle, name, glory }, index) => (
            <tr key={circle} class={circle === city().circle ? "own" : undefined}>
              <th scope="row">
                <b>{number(index + 1)}</b> <bdi>{name ? circleName(name) : text().goneCircleRow}</bdi>
              </th>
              <td>{number(glory)}</td>
            </tr>
          ))}
        </Ledger>
      )}
      <Ledger class="honours" title={text().roll} why={whyGlory} columns={[text().glory]}>
        {places.map(({ rank = 0, player, name, bot, title, glory }) => (
          <tr key={rank} class={player === city().player ? "own" : undefined}>
            <th scope="row">
              <b>{number(rank)}</b> <bdi>{name ? rulerName(name, bot) : text().namelessRow}</bdi>{" "}
              <small>{text().titles[title][0]}</small>
            </th>
            <td>{number(glory)}</td>
          </tr>
        ))}
      </Ledger>
    </>
  );
}

export function ChroniclePanel() {
  const present = city().season?.number ?? 0;
  const [season, setSeason] = useState(present);
  const [offset, setOffset] = useState(0);
  const { latest } = useView("chronicle", { query: { season, offset, limit: PAGE } });
  const page = latest?.season === season ? latest : undefined;
  const past = page?.seasons.find(({ number }) => number === season);
  const others = [...new Set([...(page?.seasons ?? []).map(({ number }) => number), present])].filter(
    (each) => each !== season,
  );
  function turnTo(other: number): void {
    setSeason(other);
    setOffset(0);
  }
  return (
    <Sheet title={text().title} icon="book" height="full">
      {!page && <Loading />}
      {page && others.length > 0 && (
        <nav class="other-pages evident" aria-label={text().seasons}>
          {others.map((other) => (
            <Button key={other} onPress={() => turnTo(other)}>
              {pageName(other)}
            </Button>
          ))}
        </nav>
      )}
      {page && (
        <div class="manuscript stack">
          <p class="headpiece evident">{season > 0 ? pageName(season) : text().annals}</p>
          {past && <LastPage past={past} />}
          {past && season === present && <WayOn />}
          {past && <Rolls page={page} />}
          {past && <Pager offset={offset} total={past.players} onTurn={setOffset} />}
          {past && <h3 class="heading">{text().annals}</h3>}
          <Annals entries={page.entries} />
        </div>
      )}
    </Sheet>
  );
}
