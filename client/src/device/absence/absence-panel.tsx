import "./absence.css";
import { useEffect } from "preact/hooks";
import type { Absence } from "../../base/api/types.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { whyFamine } from "../../base/explain/plans.ts";
import { whyAbsence } from "../../base/explain/realm.ts";
import { whyGrowth, whyMeals, whyStores } from "../../base/explain/town.ts";
import { number, realHours, signed } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { headcount, resourcesIn, words } from "../../base/i18n/words.ts";
import { toStore } from "../../base/shortcuts/shortcuts.ts";
import { closePanel } from "../../base/state/panel.ts";
import { city, rules } from "../../base/state/realm.ts";
import { BuildingPicture } from "../../base/ui/building-picture.tsx";
import { Button, WayButton } from "../../base/ui/button.tsx";
import { Explained, Remark } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force, Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Ledger } from "../../base/ui/ledger.tsx";
import { folkPicture, workersPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { Emblem } from "../../town/smithy/parts.tsx";
import { text as smithyText } from "../../town/smithy/text.ts";
import { whyExposed, whyForce } from "../../war/battle/explain.ts";
import { text as mailText } from "../../war/words/reports.ts";
import { Battles } from "./battles.tsx";
import { markRead } from "./state.ts";
import { text } from "./text.ts";

function Stores({ produced, received, lost }: Pick<Absence, "produced" | "received" | "lost">) {
  const resources = resourcesIn({ ...produced, ...received, ...lost });
  const [worst] = resourcesIn(lost).sort((a, b) => (lost[b] ?? 0) - (lost[a] ?? 0));
  const anyLost = worst !== undefined;
  const anyReceived = resourcesIn(received).length > 0;
  const way = worst && toStore(worst);
  if (resources.length === 0) return <p class="aside">{text().nothingMade}</p>;
  return (
    <>
      <Ledger
        class="absence-stores"
        title={text().stores}
        why={whyStores(resources)}
        columns={[
          text().produced,
          ...(anyReceived ? [text().received] : []),
          ...(anyLost ? [text().lost] : []),
        ]}
      >
        {resources.map((resource) => (
          <tr key={resource}>
            <th scope="row">
              <Icon name={resource} /> {words().resource[resource]}
            </th>
            <td class="good">{produced[resource] && signed(produced[resource])}</td>
            {anyReceived && <td class="good">{received[resource] && signed(received[resource])}</td>}
            {anyLost && <td class="bad">{lost[resource] && signed(-lost[resource])}</td>}
          </tr>
        ))}
      </Ledger>
      {anyLost && (
        <div class="hindrance">
          <p class="aside">{text().lostAdvice}</p>
          <WayButton way={way} />
        </div>
      )}
    </>
  );
}

function Upgrades({ upgrades, crafts = [] }: Pick<Absence, "upgrades" | "crafts">) {
  if (upgrades.length + crafts.length === 0) return null;
  return (
    <>
      <h3 class="heading">{text().upgrades}</h3>
      <ul class="absence-upgrades evident">
        {upgrades.map(({ type, level }, index) => (
          <li key={index}>
            <BuildingPicture type={type} level={level} />
            <b>{words().building[type]}</b>
            <small>{text().level(level)}</small>
          </li>
        ))}
        {crafts.map(({ craft, level }) => (
          <li key={`${craft} ${level}`}>
            <Emblem craft={craft} />
            <b>{smithyText().craft[craft]}</b>
            <small>{text().level(level)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function AbsencePanel({ absence }: { absence: Absence }) {
  const { from, to, slept, seconds_starved, eaten, born, came_in, trained } = absence;
  useEffect(() => markRead, []);
  const picture = (
    <Vista
      left={folkPicture(3)}
      centre={buildingPicture("town_hall", city().town_hall_level)}
      right={workersPicture("farmer", "woodcutter")}
      hour={seconds_starved > 0 || absence.battles.some(({ won }) => !won) ? "dusk" : "day"}
    />
  );
  const summary = (
    <p class="absence-span">
      {text().lasted}{" "}
      <strong>
        <Explained title={text().title} why={whyAbsence}>
          {span(to - from)}
        </Explained>
      </strong>
    </p>
  );
  const footer = (
    <Button tone="go" onPress={closePanel}>
      {text().done}
    </Button>
  );
  return (
    <Sheet title={text().title} icon="hourglass" picture={picture} summary={summary} footer={footer}>
      {seconds_starved > 0 && (
        <Remark class="callout bad" title={mailText().factor.hunger} why={whyFamine}>
          <Icon name="famine" /> {text().starved(span(seconds_starved))}
        </Remark>
      )}
      {resourcesIn(absence.plundered).length > 0 && (
        <p class="line callout bad">
          {text().plundered}{" "}
          <Explained title={text().plundered} why={whyExposed(absence.plundered)}>
            <Price goods={absence.plundered} />
          </Explained>
        </p>
      )}
      {slept && <p class="callout evident">{text().slept(realHours(rules().constants.max_offline_hours))}</p>}
      <Battles battles={absence.battles} />
      <Stores {...absence} />
      <Facts>
        {eaten > 0 && (
          <Fact name={text().eaten} why={whyMeals}>
            <Price goods={{ food: eaten }} />
          </Fact>
        )}
        <Fact name={text().born} why={whyGrowth}>
          <span class="amount">
            <Icon name="people" />
            {number(born)}
          </span>
        </Fact>
        {came_in && (
          <Fact name={text().cameIn} why={() => ({ text: text().whyCameIn })}>
            <span class="amount">
              <Icon name="people" />
              {number(came_in)}
            </span>
          </Fact>
        )}
        {headcount(trained) > 0 && (
          <Fact name={text().trained} why={whyForce(trained)}>
            <Force troops={trained} />
          </Fact>
        )}
      </Facts>
      <Upgrades {...absence} />
    </Sheet>
  );
}
