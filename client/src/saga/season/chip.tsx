/** What is coming: the act and its time, or the raid on the road and its odds. */
import "./season.css";
import { percent } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { resourcesIn } from "../../base/i18n/words.ts";
import { togglePanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Medallion } from "../../base/ui/icon.tsx";
import { isRaid } from "../../war/map/incoming.ts";
import { actEndsAt, ICONS, turnOf } from "./acts.ts";
import { text } from "./text.ts";

const open = (): void => togglePanel({ kind: "season" });

function RaidChip({ arrivesAt }: { arrivesAt: number }) {
  const { latest: horde } = useView("horde");
  const raid = horde?.raid;
  const pays = horde?.pay && raid && resourcesIn(raid.missing).length === 0;
  const isSafe = !raid || pays || raid.odds.win_chance === 0;
  return (
    <button type="button" class="season-chip card" data-danger={!isSafe} onClick={open}>
      <Medallion icon="horn" />
      <span class="order-about">
        <b>{`${text().raidIn} · ${timeUntil(arrivesAt)}`}</b>
        {raid && <small>{pays ? text().paying : text().odds(percent(1 - raid.odds.win_chance))}</small>}
      </span>
    </button>
  );
}

export function SeasonChip() {
  const { season, incoming, population } = city();
  if (!season) return null;
  const raid = incoming.find(isRaid);
  if (raid) return <RaidChip arrivesAt={raid.arrives_at} />;
  const turn = turnOf(season);
  const until = actEndsAt(season);
  return (
    <button type="button" class="season-chip card" data-guide="season" onClick={open}>
      <Medallion icon={ICONS[turn]} />
      <span class="order-about">
        <small>{population.led_away ? text().captives : text().name[turn]}</small>
        <b>{until === undefined || population.led_away ? text().season(season.number) : timeUntil(until)}</b>
      </span>
    </button>
  );
}
