/** What the stone offers, who is on the road, and who is at home. */
import type { ComponentChildren } from "preact";
import type { JourneyOffer } from "../../base/api/types.ts";
import { firstName, heroWords } from "../../base/i18n/bogatyrs.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { visit } from "../../base/shortcuts/shortcuts.ts";
import { openOver } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { Portrait } from "../../base/ui/portrait.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { BogatyrPanel } from "./bogatyr-panel.tsx";
import { panelText } from "./panel-text.ts";
import { Page, partOf, placeOf, said } from "./parts.tsx";
import { text } from "./text.ts";

interface EntryProps {
  /** Whose portrait it shows. */
  readonly face?: string;
  readonly title: string;
  readonly children: ComponentChildren;
  /** It wants the player. */
  readonly calls?: boolean;
  readonly guide?: string;
  readonly onPress: () => unknown;
}

function Entry({ face, title, children, calls, guide, onPress }: EntryProps) {
  return (
    <li>
      <button
        type="button"
        class="entry plate errand"
        data-calls={calls}
        data-guide={guide}
        onClick={onPress}
      >
        {face ? <Portrait of={face} /> : <Medallion icon="crossroads" />}
        <span class="entry-about">
          <b>{title}</b>
          <small>{children}</small>
        </span>
        <Icon name="arrow" />
      </button>
    </li>
  );
}

function Section({ title, entries }: { title: string; entries: ComponentChildren[] }) {
  if (entries.length === 0) return null;
  return (
    <>
      <h3 class="heading">{title}</h3>
      <ul class="entries">{entries}</ul>
    </>
  );
}

const turnTo = ({ journey }: JourneyOffer) => openOver({ kind: "journey", journey });

function Bogatyrs() {
  const { reply: fellowship } = useView("bogatyrs");
  const entries = [...city().bogatyrs, ...(fellowship?.friends ?? [])].map((hero, i) => {
    const isKept = i < city().bogatyrs.length;
    const hasPoints = isKept && hero.points > 0;
    return (
      <Entry
        key={hero.id}
        face={hero.id}
        title={heroWords().name[hero.id]}
        calls={hasPoints || fellowship?.choices.includes(hero.id)}
        guide={`bogatyr-${hero.id}`}
        onPress={() => openOver({ kind: "bogatyr", id: hero.id })}
      >
        {isKept ? placeOf(hero) : panelText().wouldCome}
        {hasPoints && ` · ${panelText().points(hero.points)}`}
      </Entry>
    );
  });
  return <Section title={text().bogatyrs} entries={entries} />;
}

function Roads() {
  const { reply: journeys } = useView("journeys");
  if (!journeys) return <Loading />;
  const { under_way, offers, lairs, next_offer_at, opening_left = 0 } = journeys;
  const words = panelText();
  const rides = under_way.map((ride) => (
    <Entry
      key={ride.journey}
      face={ride.bogatyr}
      title={said(ride.title)}
      calls={ride.arrives_at === undefined}
      guide="journey"
      onPress={() => turnTo(ride)}
    >
      {firstName(ride.bogatyr)} · {ride.arrives_at === undefined ? text().waits : timeUntil(ride.arrives_at)}
    </Entry>
  ));
  const written = offers.map((offer) => (
    <Entry
      key={offer.journey}
      face={offer.bylina}
      title={said(offer.title)}
      guide="journey"
      onPress={() => turnTo(offer)}
    >
      {partOf(offer) ?? said(offer.hook)}
    </Entry>
  ));
  const dens = lairs.map((lair) => (
    <Entry key={lair.foe} face={lair.foe} title={heroWords().lair[lair.foe]} onPress={() => visit(lair)}>
      {words.lairAbout}
    </Entry>
  ));
  const notes = [
    offers.length === 0 && opening_left === 0 && words.bare,
    next_offer_at !== undefined && words.nextIn(timeUntil(next_offer_at)),
    opening_left > 1 && words.opening,
  ].filter(Boolean);
  return (
    <>
      <Section title={words.underWay} entries={rides} />
      <Section title={words.offers} entries={written} />
      {notes.length > 0 && <p class="epigraph evident">{notes.join(" ")}</p>}
      <Section title={words.lairs} entries={dens} />
      <Bogatyrs />
    </>
  );
}

export function StonePanel() {
  const { bogatyrs } = city();
  if (bogatyrs.length === 0) return <BogatyrPanel />;
  const atHome = bogatyrs.filter(({ place }) => place === "home").map(({ id }) => id);
  const figures = [atHome[0] ?? "raven", "stone", ...atHome.slice(1, 2)];
  return (
    <Page title={text().stone} tableau={{ place: "field", figures }}>
      <Roads />
    </Page>
  );
}
