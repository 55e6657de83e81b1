import type { MapObject } from "../../base/api/types.ts";
import { sameTile } from "../../base/art/map/grid.ts";
import { landmarkPicture, rulerOf } from "../../base/art/map/index.ts";
import { distance } from "../../base/canvas/geometry.ts";
import { whyIntel, whyProtection, whyRest, whyTruce } from "../../base/explain/realm.ts";
import { lookUp, Slot } from "../../base/features/registry.tsx";
import { number } from "../../base/i18n/format.ts";
import { circleName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { headcount, words } from "../../base/i18n/words.ts";
import { latest } from "../../base/scenes/map.ts";
import { toAnotherTarget } from "../../base/shortcuts/shortcuts.ts";
import { closePanel, openOver, openPanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { screen } from "../../base/state/screen.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Explained, Remark, type Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { DefenceBonus } from "../battle/defence-bonus.tsx";
import { whyForce, whyHall, whyHidden, whyLeft, whyRoad, whySite, whyWall } from "../battle/explain.ts";
import { againstIntel } from "../battle/matchup.ts";
import { SimulatorButton } from "../battle/simulator-button.tsx";
import { Findings } from "../mail/findings.tsx";
import { mapText, marchText } from "../words/map.ts";
import { coordinates, iconOf, titleOf } from "../words/places.ts";
import { text as mailText } from "../words/reports.ts";
import { ago } from "../words/summary.ts";
import { termsText } from "../words/terms.ts";
import { warText } from "../words/war.ts";
import { Shelter } from "./alarm.tsx";
import { isMate, useIntel } from "./missions.ts";
import { BarredOrders, CityOrders, OtherOrders } from "./orders.tsx";

/** Words for a camp or a node to which the server allows no mission. */
export function obstacleAt(landmark: MapObject): string | undefined {
  const { kind, missions, claimed_by, back_at } = landmark;
  const text = mapText();
  if (missions.length > 0 || (kind !== "camp" && kind !== "node")) return undefined;
  if (claimed_by !== undefined && claimed_by !== city().player) return text.theirCamp;
  if (back_at === undefined) return explain({ code: "no_target" });
  return (kind === "camp" ? text.emptyFor : text.dryFor)(timeUntil(back_at));
}

/** What is going on there. A countdown comes with its explanation. */
function Notes({ landmark }: { landmark: MapObject }) {
  const { level, claimed_by, back_at, taken, protected_until, truce_until } = landmark;
  const text = mapText();
  const own = city().marches.filter((march) => sameTile(march, landmark));
  const coming = own.find((march) => march.state === "outbound")?.arrives_at;
  const { answer_until, no_plunder_until } = landmark;
  const isStranger = landmark.player !== city().player && !isMate(landmark);
  const notes: [words: string | false | 0 | undefined, why?: Why][] = [
    // On a stranger's card the grey buttons say this.
    [
      isMate(landmark) && protected_until && warText().protectedFor(timeUntil(protected_until)),
      whyProtection,
    ],
    [isMate(landmark) && truce_until && explain({ code: "truce", available_at: truce_until }), whyTruce],
    [isStranger && answer_until && termsText().mayAnswer(timeUntil(answer_until))],
    [
      isStranger &&
        !protected_until &&
        no_plunder_until &&
        termsText().noPlunder(timeUntil(no_plunder_until)),
      whyProtection,
    ],
    [claimed_by === city().player && text.yourCamp],
    [level !== undefined && back_at !== undefined && text.wholeIn(timeUntil(back_at)), whyRest],
    [taken && (own.some((march) => march.state === "gathering") ? text.yoursGathers : text.taken)],
    [own.some((march) => march.state === "stationed") && text.yoursGuards],
    [coming !== undefined && text.yoursComes(timeUntil(coming)), whyRoad],
  ];
  return (
    <>
      {notes.map(([note, why], index) => {
        if (!note) return null;
        return why ? (
          <Remark key={index} class="callout" title={titleOf(landmark)} why={why}>
            {note}
          </Remark>
        ) : (
          <p key={index} class="callout evident">
            {note}
          </p>
        );
      })}
    </>
  );
}

/** Who or what an army would find there. */
export function Holdings({ landmark }: { landmark: MapObject }) {
  const { kind, resource, amount = 0, wall, player, bot } = landmark;
  // The map hides nothing of a neighbour's army, so one that lists no troops has none.
  const troops = landmark.troops ?? (bot ? {} : undefined);
  const text = mapText();
  const force = troops && headcount(troops) > 0 ? <Force troops={troops} /> : text.nobody;
  if (kind === "camp")
    return (
      <Fact name={text.bandits} why={whyForce(troops)}>
        {force}
      </Fact>
    );
  if (resource) {
    return (
      <Fact name={text.left} why={whyLeft(resource)}>
        <span class="amount">
          <Icon name={resource} label={words().resource[resource]} />
          {number(amount)}
        </span>
      </Fact>
    );
  }
  return (
    <>
      {wall !== undefined && (
        <Fact name={words().building.wall} why={whyWall}>
          {wall ? text.ofLevel(wall) : text.noWall}
        </Fact>
      )}
      {player !== city().player && (
        <Fact name={text.defenders} why={troops ? whyForce(troops) : whyHidden}>
          {troops ? force : text.hidden}
        </Fact>
      )}
      <DefenceBonus troops={troops} bonus={landmark.bonus} />
    </>
  );
}

function subtitleOf(landmark: MapObject): string {
  const { kind, level, resource } = landmark;
  const text = mapText();
  if (kind === "city") return text.ruler[rulerOf(landmark, city())];
  if (resource) return words().resource[resource];
  return level === undefined ? text.camp : text.ofLevel(level);
}

function enterTown(): void {
  closePanel();
  screen.value = "town";
}

function MainAction({ landmark }: { landmark: MapObject }) {
  const text = mapText();
  if (landmark.player === city().player) {
    return (
      <Action tone="go" onPress={enterTown}>
        {text.enter}
      </Action>
    );
  }
  if (landmark.kind === "city") return <CityOrders landmark={landmark} />;
  const gathers = landmark.kind === "node";
  return (
    <Action
      tone={gathers ? "go" : "danger"}
      reason={obstacleAt(landmark)}
      way={toAnotherTarget()}
      guide={gathers ? "gather" : "attack"}
      onPress={() => openPanel({ kind: "march", landmark, mission: gathers ? "gather" : "attack" })}
    >
      {gathers ? text.gather : text.attack}
    </Action>
  );
}

function BasicCard({ landmark }: { landmark: MapObject }) {
  const { level, town_hall_level, player, circle_name } = landmark;
  const intel = useIntel(landmark);
  const enemy = intel ?? (landmark.bot ? landmark : undefined);
  const isOwn = player === city().player;
  const text = mapText();
  const tiles = Math.round(distance(landmark, city()));
  return (
    <Sheet
      title={level === undefined ? titleOf(landmark) : text.camp}
      icon={iconOf(landmark)}
      picture={
        <Vista
          centre={landmarkPicture(landmark, city())}
          level={level ?? town_hall_level}
          hour={landmark.kind === "camp" ? "dusk" : "day"}
        />
      }
      footer={<MainAction landmark={landmark} />}
    >
      <div class="target">
        <h3>{subtitleOf(landmark)}</h3>
        <p class="aside">
          <Explained title={titleOf(landmark)} why={whySite(landmark.kind)}>
            {[coordinates(landmark), tiles > 0 && text.tilesAway(tiles)].filter(Boolean).join(" · ")}
          </Explained>
        </p>
      </div>
      <Facts>
        {town_hall_level && (
          <Fact name={words().building.town_hall} why={whyHall}>
            {text.ofLevel(town_hall_level)}
          </Fact>
        )}
        {circle_name && (
          <Fact name={warText().circle}>
            <bdi>{circleName(circle_name)}</bdi>
          </Fact>
        )}
        {!intel && <Holdings landmark={landmark} />}
      </Facts>
      {intel && (
        <h3 class="heading">
          <Explained title={marchText().scout} why={whyIntel}>
            {warText().learned(ago(intel.at))}
          </Explained>
        </h3>
      )}
      {intel && <Findings intel={intel} />}
      {isOwn && <Shelter />}
      <Notes landmark={landmark} />
      <OtherOrders landmark={landmark} />
      <Slot name="target" landmark={landmark} />
      {player && !isOwn && (
        <div class="sequels">
          <Button onPress={() => openOver({ kind: "player", player })}>{mailText().otherSide}</Button>
          {enemy && <SimulatorButton matchup={againstIntel(city(), enemy)} />}
        </div>
      )}
      {player && !isOwn && <BarredOrders landmark={landmark} />}
    </Sheet>
  );
}

export function TargetPanel({ landmark: opened }: { landmark: MapObject }) {
  const landmark = latest(opened);
  const Card = lookUp("landmarks", landmark.kind)?.Card ?? BasicCard;
  return <Card landmark={landmark} />;
}
