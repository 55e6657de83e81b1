/** The Horde's part of the season's sheet: the raid on the road, the captives, and the next raid. */
import type { ViewReply } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { headcount, resourcesIn } from "../../base/i18n/words.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { openOver } from "../../base/state/panel.ts";
import { city, now } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force, Meter, Price } from "../../base/ui/figures.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Switch } from "../../base/ui/switch.tsx";
import { whyForce } from "../../war/battle/explain.ts";
import { Losses } from "../../war/battle/forecast.tsx";
import { isRaid } from "../../war/map/incoming.ts";
import { roadsOf } from "../../war/map/roads.ts";
import { goRescue } from "./camp.tsx";
import { whyCaptives, whyChance, whyRaid, whyReward, whyTribute, whyWon } from "./explain.ts";
import { text } from "./text.ts";

type Horde = ViewReply<"horde">;
type Raid = NonNullable<Horde["raid"]>;

function showRaiders(): void {
  const { x, y } =
    roadsOf({ ...city(), marches: [], caravans: [], incoming: city().incoming.filter(isRaid) }, now())[0]
      ?.at ?? city();
  showOnMap(Math.round(x), Math.round(y));
}

/** The server's odds are the raiders'. */
function Odds({ raid: { odds } }: { raid: Raid }) {
  const chance = 1 - odds.win_chance;
  const verdict = chance === 1 ? "safe" : chance === 0 ? "lost" : "unsure";
  return (
    <div class={`verdict of-raid ${{ safe: "none", unsure: "even", lost: "hopeless" }[verdict]}`}>
      <p>
        <small>{text().chance}</small>
        <Explained title={text().chance} why={whyChance}>
          <strong>{percent(chance)}</strong>
        </Explained>
      </p>
      <div>
        <b>{text().verdict[verdict]}</b>
        <Meter part={chance} whole={1} />
        <small class="evident">
          {text().powers(number(Math.round(odds.enemy_power)), number(Math.round(odds.power)))}
        </small>
      </div>
      <Facts>
        <Fact name={text().losses} why={whyChance}>
          <Losses ranges={odds.enemy_losses} />
        </Fact>
      </Facts>
    </div>
  );
}

function Order({ pay }: Pick<Horde, "pay">) {
  return (
    <Switch
      name={text().pay}
      about={text().payAbout}
      on={pay}
      onChange={(pay) => act("set_tribute", { pay })}
    />
  );
}

function OnTheRoad({ raid, pay }: { raid: Raid; pay: boolean }) {
  const { troops, defenders, infantry_short, missing } = raid;
  return (
    <>
      <h3 class="heading">{text().raid}</h3>
      <Odds raid={raid} />
      {raid.starving && <p class="callout bad">{text().hungry}</p>}
      {raid.may_change && <p class="callout">{text().mayChange}</p>}
      {infantry_short > 0 && <p class="callout evident">{text().short(infantry_short)}</p>}
      <Facts>
        <Fact name={text().lands} why={whyRaid}>
          {timeUntil(raid.arrives_at ?? now())}
        </Fact>
        <Fact name={text().tribute} why={whyTribute}>
          <Price goods={raid.tribute} missing={missing} />
        </Fact>
      </Facts>
      <Order pay={pay} />
      {pay && resourcesIn(missing).length > 0 && <p class="callout bad">{text().cannotPay}</p>}
      <div class="buttons">
        <Button onPress={() => openOver({ kind: "troop", troop: "infantry" })}>{text().train}</Button>
        <Button onPress={toBuilding("wall").go}>{text().wall}</Button>
        <Button onPress={showRaiders}>{text().show}</Button>
      </div>
      <Facts>
        <Fact name={text().raiders} why={whyForce(troops)}>
          <Force troops={troops} />
        </Fact>
        <Fact name={text().defenders} why={whyChance}>
          {headcount(defenders) > 0 ? <Force troops={defenders} /> : text().nobody}
        </Fact>
        <Fact
          name={text().ifWon}
          why={() => ({ ...whyWon(), rows: [[text().spoils, <Price key="spoils" goods={raid.spoils} />]] })}
        >
          {text().glory(number(raid.glory))}
        </Fact>
        <Fact name={text().ifLost} why={whyCaptives}>
          {text().lostCost(raid.captives)}
        </Fact>
      </Facts>
    </>
  );
}

function Expected({ next, pay }: { next: NonNullable<Horde["next_raid"]>; pay: boolean }) {
  return (
    <>
      <h3 class="heading">{text().next}</h3>
      <Facts>
        <Fact name={text().setsOut} why={whyRaid}>
          {timeUntil(next.sets_out_at ?? now())}
        </Fact>
        <Fact name={text().raiders} why={whyRaid}>
          <Force troops={next.troops} />
        </Fact>
        <Fact name={text().tribute} why={whyTribute}>
          <Price goods={next.tribute} />
        </Fact>
      </Facts>
      <Order pay={pay} />
    </>
  );
}

function Captivity({ camp }: { camp: Horde["camps"][number] }) {
  const whose =
    camp.player === city().player
      ? text().yourPeople
      : text().peopleOf(isolated(rulerName(camp.name, camp.bot)));
  return (
    <article class="plate stack" aria-label={whose}>
      <Facts>
        <Fact name={whose} why={whyCaptives}>
          {number(camp.captives)}
        </Fact>
        <Fact name={text().guards} why={whyForce(camp.troops)}>
          <Force troops={camp.troops} />
        </Fact>
        <Fact name={text().leaves} why={whyCaptives}>
          {timeUntil(camp.leaves_at)}
        </Fact>
        <Fact name={text().reward} why={whyReward}>
          {text().glory(number(camp.glory))}
        </Fact>
      </Facts>
      <Button tone="danger" onPress={() => goRescue(camp)}>
        {text().rescue}
      </Button>
    </article>
  );
}

export function Threat() {
  const { latest: horde } = useView("horde");
  if (!horde) return <Loading />;
  const { raid, next_raid, camps, pay } = horde;
  return (
    <>
      {raid && <OnTheRoad raid={raid} pay={pay} />}
      {camps.length > 0 && <h3 class="heading">{text().captives}</h3>}
      {camps.map((camp) => (
        <Captivity key={`${camp.x}:${camp.y}`} camp={camp} />
      ))}
      {!raid && next_raid && <Expected next={next_raid} pay={pay} />}
    </>
  );
}
