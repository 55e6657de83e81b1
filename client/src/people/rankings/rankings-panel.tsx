import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Placing, ViewQuery } from "../../base/api/types.ts";
import { whyScore } from "../../base/explain/realm.ts";
import { Slot } from "../../base/features/registry.tsx";
import { number } from "../../base/i18n/format.ts";
import { circleName } from "../../base/i18n/names.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { isOpen, openOver, togglePanel, wayBack } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Remark, type Why } from "../../base/ui/explained.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { PAGE, Pager, pageOf } from "../../base/ui/pager.tsx";
import { RailButton } from "../../base/ui/rail-button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { Name } from "../person/person.tsx";
import { text } from "./text.ts";

type Query = Required<NonNullable<ViewQuery<"rankings">>>;

/** Outlives the panel, so that the way back from a card leads to the same page. */
const query = signal<Query>({ of: "players", by: "glory", offset: 0, limit: PAGE });

function Row({ placing, own }: { placing: Placing; own: boolean }) {
  const { rank, name, score, player, bot, circle, circle_name } = placing;
  const open = () => openOver(player === undefined ? { kind: "circle", circle } : { kind: "player", player });
  return (
    <button type="button" class="entry plate placing" aria-current={own} onClick={open}>
      <span class="rank" data-rank={rank}>
        {number(rank)}
      </span>
      <span class="entry-about">
        {player === undefined ? (
          <b class="byline">
            <Verbatim oneLine>{circleName(name)}</Verbatim>
          </b>
        ) : (
          <Name player={player} name={name} bot={bot} />
        )}
        {player !== undefined && circle_name && (
          <small class="byline">
            <Icon name="circle" />
            <Verbatim oneLine>{circleName(circle_name)}</Verbatim>
          </small>
        )}
      </span>
      <strong>{number(score)}</strong>
    </button>
  );
}

function OwnGlory() {
  const { reply } = useView("glory");
  const why: Why = () => ({
    text: text().whence,
    rows: Object.entries(text().source).map(([source, name]) => [
      name,
      number(reply?.sources[source as keyof typeof reply.sources] ?? 0),
    ]),
  });
  return (
    <Facts>
      <Fact name={text().ownGlory} why={why}>
        {number(city().glory)}
      </Fact>
    </Facts>
  );
}

export function RankingsPanel() {
  const { of, by, offset } = query.value;
  const { reply: page } = useView("rankings", { query: query.value });
  const mine = page?.mine;
  const list = useRef<HTMLUListElement>(null);
  const [seeking, setSeeking] = useState(false);

  function ask(change: Partial<Query>) {
    query.value = { ...query.value, offset: 0, ...change };
    list.current?.parentElement?.scrollTo(0, 0);
  }
  function seek({ rank }: Placing) {
    ask({ offset: pageOf(rank - 1) });
    setSeeking(true);
  }
  useLayoutEffect(() => {
    const own = seeking && list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!own) return;
    own.scrollIntoView({ block: "center" });
    own.focus({ preventScroll: true });
    setSeeking(false);
  }, [seeking, page]);

  const summary = (
    <div class="stack ranking-choices">
      <Choice label={text().whom} options={text().of} chosen={of} onChoose={(next) => ask({ of: next })} />
      <Choice label={text().measure} options={text().by} chosen={by} onChoose={(next) => ask({ by: next })} />
    </div>
  );
  const footer = page && (mine || page.total > PAGE) && (
    <>
      <Pager offset={offset} total={page.total} onTurn={(to) => ask({ offset: to })} />
      {mine && (
        <Button tone="go" onPress={() => seek(mine)}>
          {(mine.player === undefined ? text().whereAreWe : text().whereAmI)(mine.rank)}
        </Button>
      )}
    </>
  );
  return (
    <Sheet
      title={text().title}
      icon="goblet"
      height="full"
      summary={summary}
      footer={footer}
      onBack={wayBack()}
    >
      <Remark title={text().by[by]} why={whyScore(of, by)}>
        {text().meaning[by]}
      </Remark>
      {by === "glory" && of === "players" && <OwnGlory />}
      {page?.total ? (
        <ul class="entries roll" ref={list}>
          {page.rankings.map((placing) => (
            <li key={placing.player ?? placing.circle}>
              <Row placing={placing} own={placing.rank === mine?.rank} />
            </li>
          ))}
        </ul>
      ) : page ? (
        <Empty icon="goblet" way={toPanel("circles")}>
          {text().empty}
        </Empty>
      ) : (
        <Loading />
      )}
      <Slot name="rankings" />
    </Sheet>
  );
}

export function RankingsButton() {
  return (
    <RailButton
      title={text().title}
      icon="goblet"
      class="rankings-button"
      open={isOpen({ kind: "rankings" })}
      onPress={() => togglePanel({ kind: "rankings" })}
    />
  );
}
