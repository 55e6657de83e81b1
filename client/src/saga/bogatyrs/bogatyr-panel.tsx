/** One bogatyr at a time, of those whom the town keeps and those who would come. */
import { useState } from "preact/hooks";
import type { Bogatyr, BogatyrId, Fellowship, Quality } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { Boons } from "../../base/explain/boons.tsx";
import { boonsOf } from "../../base/explain/effects.ts";
import { firstName, heroWords } from "../../base/i18n/bogatyrs.ts";
import { number, signedPercent } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { HOUR } from "../../base/state/counting.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city, now, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action, Button, type Objection, WayButton } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import type { Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Meter } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { faces, Portrait } from "../../base/ui/portrait.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { panelText } from "./panel-text.ts";
import { placeOf, QUALITIES } from "./parts.tsx";
import { text } from "./text.ts";
import { voices } from "./voices.ts";
import { toStone } from "./ways.ts";

const whyQuality =
  (quality: Quality, points: number): Why =>
  () => ({
    text: panelText().whyQuality[quality],
    rows: boonsOf(quality).map(({ name, value }) => [name, signedPercent(value * points)]),
  });

const whyLevel: Why = () => ({ text: panelText().whyLevel(number(rules().constants.victory_experience)) });

function Abilities({ hero }: { hero: Bogatyr }) {
  return (
    <dl class="tiles abilities">
      {QUALITIES.map((quality) => (
        <Fact key={quality} name={heroWords().quality[quality]} why={whyQuality(quality, hero[quality])}>
          <Icon name={quality} />
          {hero[quality]}
        </Fact>
      ))}
    </dl>
  );
}

function Training({ hero, most }: { hero: Bogatyr; most: number }) {
  return (
    <>
      <p class="epigraph evident">{panelText().points(hero.points)}</p>
      <div class="buttons training">
        {QUALITIES.filter((quality) => hero[quality] < most).map((quality) => (
          <Button
            key={quality}
            tone="go"
            label={panelText().train(heroWords().quality[quality])}
            onPress={() => act("bogatyr_train", { bogatyr: hero.id, quality })}
          >
            + <Icon name={quality} />
          </Button>
        ))}
      </div>
    </>
  );
}

function Progress({ hero: { level, experience, level_from, next_level_at } }: { hero: Bogatyr }) {
  return (
    <div>
      <Facts>
        <Fact name={panelText().level} why={whyLevel}>
          {level}
        </Fact>
        <Fact name={panelText().experience} why={whyLevel}>
          {next_level_at ? words().outOf(experience, next_level_at) : number(experience)}
        </Fact>
      </Facts>
      {next_level_at && <Meter part={experience - level_from} whole={next_level_at - level_from} />}
    </div>
  );
}

async function call(bogatyr: BogatyrId, replaces?: BogatyrId): Promise<void> {
  if (await act("bogatyr_choose", { bogatyr, replaces }))
    notify(panelText().joined(heroWords().name[bogatyr]));
}

function Replacing({ hero, fellowship }: { hero: Bogatyr; fellowship: Fellowship }) {
  const [leaves, setLeaves] = useState<BogatyrId>();
  const { bogatyrs, swap_at = 0, more_room_at } = fellowship;
  const atHome = bogatyrs.filter(({ place }) => place === "home");
  const { name } = heroWords();
  const objection: Objection =
    swap_at > now()
      ? objectionTo({ code: "swap_too_soon", available_at: swap_at })
      : { reason: panelText().nobodyHome, way: toStone() };
  return (
    <>
      <p class="aside evident">{more_room_at ? panelText().roomAt(more_room_at) : panelText().noRoom}</p>
      {swap_at > now() || atHome.length === 0 ? (
        <Action {...objection} onPress={() => {}}>
          {panelText().call(firstName(hero.id))}
        </Action>
      ) : (
        <div class="buttons">
          {atHome.map(({ id }) => (
            <Button key={id} onPress={() => setLeaves(id)}>
              {panelText().inPlaceOf(firstName(id))}
            </Button>
          ))}
        </div>
      )}
      {leaves && (
        <Confirm
          title={panelText().replaceTitle}
          yes={panelText().yes}
          no={panelText().no}
          onConfirm={() => call(hero.id, leaves)}
          onClose={() => setLeaves(undefined)}
        >
          <p class="evident">
            {panelText().replaces(
              name[leaves],
              name[hero.id],
              span(rules().constants.bogatyr_swap_hours * HOUR),
            )}
          </p>
        </Confirm>
      )}
    </>
  );
}

function Footer({ hero, fellowship }: { hero: Bogatyr; fellowship: Fellowship }) {
  if (fellowship.choices.includes(hero.id))
    return (
      <Button key="call" tone="go" guide="call" onPress={() => call(hero.id)}>
        {panelText().call(firstName(hero.id))}
      </Button>
    );
  if (fellowship.friends.includes(hero)) return <Replacing hero={hero} fellowship={fellowship} />;
  if (hero.place === "march") return <WayButton way={toPanel("marches")} />;
  const journey = city().riders.find(({ bogatyr }) => bogatyr === hero.id)?.journey;
  return (
    <Button
      key="stone"
      guide="to-stone"
      onPress={() => openPanel(journey ? { kind: "journey", journey } : { kind: "stone" })}
    >
      {journey ? panelText().toJourney : text().toStone}
    </Button>
  );
}

export function BogatyrPanel({ id }: { id?: BogatyrId }) {
  const { reply: fellowship } = useView("bogatyrs");
  const [turned, setTurned] = useState<{ from?: BogatyrId; to: BogatyrId }>();
  const all = fellowship ? [...fellowship.bogatyrs, ...fellowship.friends] : [];
  const wanted = turned && turned.from === id ? turned.to : id;
  const hero = all.find((each) => each.id === wanted) ?? all[0];
  if (!fellowship || !hero)
    return (
      <Sheet title={text().bogatyrs} icon="bogatyr" height="full">
        <Loading />
      </Sheet>
    );
  const isKept = fellowship.bogatyrs.includes(hero);
  const voice = voices()[hero.id];
  return (
    <Sheet
      title={heroWords().name[hero.id]}
      icon="bogatyr"
      height="full"
      picture={<Portrait of={hero.id} />}
      footer={<Footer hero={hero} fellowship={fellowship} />}
    >
      {fellowship.bogatyrs.length === 0 && <p class="epigraph">{panelText().chooseFirst}</p>}
      {all.length > 1 && (
        <Choice<string>
          label={panelText().whom}
          options={faces(all.map((each) => each.id))}
          chosen={hero.id}
          onChoose={(to) => setTurned({ from: id, to: to as BogatyrId })}
        />
      )}
      <div class="with-portrait speaking">
        <Portrait of={hero.id} />
        <div>
          <blockquote>{voice.says[isKept ? hero.place : "stranger"]}</blockquote>
          {isKept && <b class="evident">{placeOf(hero)}</b>}
        </div>
      </div>
      <Abilities hero={hero} />
      {isKept && hero.points > 0 && <Training hero={hero} most={fellowship.most_quality} />}
      <h3 class="heading">{panelText().gift(voice.gift)}</h3>
      <p class="aside">{voice.who}</p>
      <Boons source={hero.id} />
      {(isKept || hero.experience > 0) && <Progress hero={hero} />}
    </Sheet>
  );
}
