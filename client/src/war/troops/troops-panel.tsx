import { type Soldiers, TROOPS, type Troop } from "../../base/api/types.ts";
import { whyGroup, whyMeals, whyRecruitable } from "../../base/explain/town.ts";
import { number, unbroken } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city, rules } from "../../base/state/realm.ts";
import { Remark } from "../../base/ui/explained.tsx";
import { Fact, Tiles } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { OrderCard } from "../../town/orders/order-card.tsx";
import { SoldiersArePeople } from "../../town/population/people-panel.tsx";
import { text as peopleText } from "../../town/population/text.ts";
import { whyPlace } from "../battle/explain.ts";
import { againstIntel, freeSoldiers } from "../battle/matchup.ts";
import { SimulatorButton } from "../battle/simulator-button.tsx";
import { Shelter } from "../map/alarm.tsx";
import { text } from "../words/troops.ts";
import { Guests } from "./guests.tsx";
import { PLACES, Places } from "./places.tsx";

function TroopRow({ troop }: { troop: Troop }) {
  const { army, trains } = city();
  const soldiers = army[troop];
  const places = PLACES.filter((place) => soldiers[place] > 0);
  const countIn = (place: keyof Soldiers) => unbroken(`${text().place[place]} ${number(soldiers[place])}`);
  const barracks_level = rules().troops[troop]?.barracks_level;
  const trainable = trains.includes(troop);
  return (
    <li>
      <button
        type="button"
        class={trainable ? "entry plate" : "entry plate locked"}
        data-guide={`troop-${troop}`}
        onClick={() => openPanel({ kind: "troop", troop })}
      >
        <span class="picture">
          <img src={troopsPicture(troop)} alt="" draggable={false} />
        </span>
        <span class="entry-about">
          <b>{words().troop[troop]}</b>
          {(places.length > 0 || trainable) && (
            <small>{places.map(countIn).join(" · ") || text().none}</small>
          )}
          {!trainable && <small class="bad">{explain({ code: "barracks_too_low", barracks_level })}</small>}
        </span>
        <strong>{number(places.reduce((sum, place) => sum + soldiers[place], 0))}</strong>
        <Icon name="arrow" />
      </button>
    </li>
  );
}

export function TroopsPanel() {
  const { army, population, orders, healed_at } = city();
  return (
    <Sheet
      title={text().title}
      icon="bogatyr"
      picture={<Vista centre={troopsPicture(...TROOPS)} />}
      summary={<Places of={Object.values(army)} />}
    >
      <Tiles>
        <Fact name={peopleText().group.in_training} why={whyGroup("in_training")}>
          {number(population.in_training)}
        </Fact>
        <Fact name={peopleText().recruitable(population.reserve)} why={whyRecruitable}>
          {number(population.recruitable)}
        </Fact>
        {healed_at !== undefined && (
          <Fact name={text().healedIn} icon="wounded" why={whyPlace("wounded")}>
            {timeUntil(healed_at)}
          </Fact>
        )}
      </Tiles>
      {orders
        .filter(({ kind }) => kind === "train")
        .map((order) => (
          <OrderCard key={order.id} order={order} />
        ))}
      <ul class="entries">
        {TROOPS.map((troop) => (
          <TroopRow key={troop} troop={troop} />
        ))}
      </ul>
      <Guests />
      <Shelter />
      <SimulatorButton matchup={againstIntel(city(), { troops: freeSoldiers(city()) })} />
      <Remark title={peopleText().meals} why={whyMeals}>
        <span>
          <b>{text().share(population.soldiers, population.total)}</b> <SoldiersArePeople />
        </span>
      </Remark>
    </Sheet>
  );
}
