/** A journey, page by page: its title on the stone, the road, a scene, and what came of the answer. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { BogatyrId, JourneyOffer, Ride, SceneChoice } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { effectRows } from "../../base/explain/effects.ts";
import { firstName, heroWords } from "../../base/i18n/bogatyrs.ts";
import { percent } from "../../base/i18n/format.ts";
import { span, timeUntil } from "../../base/i18n/real-time.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city, now, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action, Button, type Objection } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Explained, type Why } from "../../base/ui/explained.tsx";
import { Meter, Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { faces, Portrait } from "../../base/ui/portrait.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { type Answered, Outcome } from "./outcome.tsx";
import { panelText } from "./panel-text.ts";
import { Page, partOf, Qualities, said, type Tableau } from "./parts.tsx";
import { text } from "./text.ts";
import { toBogatyrs } from "./ways.ts";

const backToStone = (): void => openPanel({ kind: "stone" });

const whyChance: Why = () => {
  const { test_chance, test_chance_per_point, test_chance_least, test_chance_most } = rules().constants;
  return {
    text: panelText().whyChance(
      percent(test_chance),
      percent(test_chance_per_point),
      percent(test_chance_least),
      percent(test_chance_most),
    ),
    rows: effectRows("journey_chance"),
  };
};

function Rider({ id }: { id: BogatyrId }) {
  const hero = city().bogatyrs.find((each) => each.id === id);
  return (
    <div class="with-portrait rider">
      <Portrait of={id} />
      <b>{firstName(id)}</b>
      {hero && (
        <Explained title={heroWords().name[id]} why={whyChance}>
          <Qualities of={hero} />
        </Explained>
      )}
    </div>
  );
}

function nobodyToRide(): Objection {
  const rests = city().bogatyrs.flatMap(({ rests_until }) => rests_until ?? []);
  return rests.length > 0
    ? objectionTo({ code: "bogatyr_resting", available_at: Math.min(...rests) })
    : { reason: panelText().nobodyHome, way: toBogatyrs() };
}

function TitlePage({ offer, reload }: { offer: JourneyOffer; reload: () => Promise<void> }) {
  const { journey, place, bylina, answered, road } = offer;
  const [chosen, setChosen] = useState<string>();
  const atHome = city().bogatyrs.flatMap(({ id, place }) => (place === "home" ? id : []));
  const bogatyr = atHome.find((id) => id === chosen) ?? atHome[0];
  const footer = (
    <Action
      tone="go"
      guide="ride"
      {...(bogatyr ? {} : nobodyToRide())}
      onPress={() => bogatyr && act("journey_start", { journey, bogatyr }).then(reload)}
    >
      {panelText().ride(span(road))}
    </Action>
  );
  const figures = [bogatyr ?? "raven", bylina ?? "stone"];
  return (
    <Page title={said(offer.title)} tableau={{ place, figures }} footer={footer} onBack={backToStone}>
      {bylina && <p class="epigraph evident">{partOf(offer)}</p>}
      <p class="tale evident">{said(offer.hook)}</p>
      {answered > 0 && <p class="callout">{panelText().begun}</p>}
      {bogatyr && atHome.length > 1 && (
        <Choice<string>
          label={panelText().rider}
          options={faces(atHome)}
          chosen={bogatyr}
          onChoose={setChosen}
        />
      )}
      {bogatyr && <Rider id={bogatyr} />}
    </Page>
  );
}

function Recall({ journey }: { journey: string }) {
  async function recall() {
    if (!(await act("journey_recall", { journey }))) return;
    notify(panelText().recalled);
    backToStone();
  }
  return (
    <Button guide="recall-rider" onPress={recall}>
      {panelText().recall}
    </Button>
  );
}

function Countdown({ ride: { since, arrives_at = since } }: { ride: Ride }) {
  return (
    <div class="stack road">
      <p class="evident" role="timer">
        {panelText().arrivesIn(timeUntil(arrives_at))}
      </p>
      <Meter part={now() - since} whole={arrives_at - since} />
    </div>
  );
}

function RoadPage({ ride }: { ride: Ride }) {
  const { journey, place, bogatyr } = ride;
  const to = city().riders.find((rider) => rider.journey === journey)?.to;
  return (
    <Page
      title={said(ride.title)}
      tableau={{ place, figures: [bogatyr, "horse"] }}
      footer={<Countdown ride={ride} />}
      onBack={backToStone}
    >
      <p class="tale evident">{said(ride.hook)}</p>
      <Rider id={bogatyr} />
      <div class="buttons">
        {to && <Button onPress={() => showOnMap(to.x, to.y)}>{panelText().onMap}</Button>}
        <Recall journey={journey} />
      </div>
    </Page>
  );
}

function Odds({ choice: { chance, quality, difficulty = 0, cost, refusal } }: { choice: SceneChoice }) {
  return (
    <span class="odds evident">
      {quality ? (
        <span class="amount">
          <Icon name={quality} label={panelText().test(heroWords().quality[quality], difficulty)} />
          {percent(chance)}
        </span>
      ) : (
        <small>{panelText().sure}</small>
      )}
      {cost && (
        <span class="amount">
          −<Price goods={cost} missing={refusal?.missing} />
        </span>
      )}
    </span>
  );
}

function ScenePage({ ride, onAnswer }: { ride: Ride; onAnswer: (answered: Answered) => void }) {
  const { journey, place, bogatyr, figures = [], choices = [] } = ride;
  const [asked, setAsked] = useState<string>();
  const tableau: Tableau = {
    place,
    figures: figures.map(({ figure }) => (figure === "hero" ? bogatyr : figure)),
  };
  async function answer(choice: SceneChoice) {
    setAsked(choice.choice);
    const reply = await act("journey_choose", { journey, choice: choice.choice });
    if (reply) onAnswer({ ride, tableau, choice, reply });
    setAsked(undefined);
  }
  return (
    <Page title={said(ride.title)} tableau={tableau} onBack={backToStone}>
      <p class="tale evident">{ride.text && said(ride.text)}</p>
      <div class="stack scene-choices" data-guide="answers">
        {choices.map((choice) => (
          <Action
            key={choice.choice}
            guide={choice.cost ? undefined : "answer"}
            waiting={asked !== undefined}
            {...objectionTo(choice.refusal)}
            onPress={() => answer(choice)}
          >
            <span class="evident">{said(choice.text)}</span>
            <Odds choice={choice} />
          </Action>
        ))}
      </div>
      <Rider id={bogatyr} />
      <Recall journey={journey} />
    </Page>
  );
}

function OutcomePage({ answered, next, onward }: { answered: Answered; next?: Ride; onward: () => void }) {
  const isOver = answered.reply.arrives_at === undefined;
  const footer =
    !isOver && next?.arrives_at !== undefined ? (
      <Countdown ride={next} />
    ) : (
      <Button tone="go" guide="onward" onPress={isOver ? backToStone : onward}>
        {isOver ? text().toStone : panelText().onward}
      </Button>
    );
  return (
    <Page title={said(answered.ride.title)} tableau={answered.tableau} footer={footer} onBack={backToStone}>
      <Outcome {...answered} />
    </Page>
  );
}

function Pages({ journey }: { journey: string }) {
  const { reply: journeys, reload } = useView("journeys", {
    refusals: ({ under_way }) =>
      under_way.flatMap(({ choices = [] }) => choices.map(({ refusal }) => refusal)),
  });
  const [answered, setAnswered] = useState<Answered>();
  const ride = journeys?.under_way.find((each) => each.journey === journey);
  const offer = journeys?.offers.find((each) => each.journey === journey);
  useLayoutEffect(() => document.querySelector(".sheet-body")?.scrollTo(0, 0), [answered]);

  if (answered) {
    // Until the view has come again, it still has the scene that was answered.
    const next = ride && ride.answered > answered.ride.answered ? ride : undefined;
    const expected = { ...answered.ride, since: city().now, arrives_at: answered.reply.arrives_at };
    return <OutcomePage answered={answered} next={next ?? expected} onward={() => setAnswered(undefined)} />;
  }
  if (ride?.choices) return <ScenePage ride={ride} onAnswer={setAnswered} />;
  if (ride) return <RoadPage ride={ride} />;
  if (offer) return <TitlePage offer={offer} reload={reload} />;
  return (
    <Sheet title={text().stone} icon="crossroads" height="full" onBack={backToStone}>
      {journeys ? <Empty icon="crossroads">{panelText().over}</Empty> : <Loading />}
    </Sheet>
  );
}

export const JourneyPanel = ({ journey }: { journey: string }) => <Pages key={journey} journey={journey} />;
