import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Charter } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { Boons } from "../../base/explain/boons.tsx";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button, WayButton } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { folkPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { names } from "./names.ts";
import { belfryPicture, signPicture } from "./pictures.ts";
import { text } from "./text.ts";

function Card({ charter, children }: { charter: Charter; children?: ComponentChildren }) {
  const name = names().charter[charter];
  return (
    <article class="boon-card plate" aria-label={name}>
      <span class="picture">
        <img src={signPicture(charter)} alt="" draggable={false} />
      </span>
      <div>
        <h3>{name}</h3>
        <small>{text().speech[charter]}</small>
      </div>
      <Boons source={charter} />
      {children}
    </article>
  );
}

async function take(charter: Charter): Promise<void> {
  if (await act("charter_choose", { charter })) notify(text().taken(names().charter[charter]));
}

function Offer({ charter }: { charter: Charter }) {
  const [asking, setAsking] = useState(false);
  return (
    <Card charter={charter}>
      <Button tone="go" onPress={() => setAsking(true)}>
        {text().take}
      </Button>
      {asking && (
        <Confirm
          title={text().takeTitle}
          yes={text().yes}
          no={text().no}
          onConfirm={() => take(charter)}
          onClose={() => setAsking(false)}
        >
          <h3>{names().charter[charter]}</h3>
          <Boons source={charter} />
          <p>{text().forGood}</p>
        </Confirm>
      )}
    </Card>
  );
}

function Cards({ title, charters }: { title: string; charters: readonly Charter[] }) {
  return (
    <>
      {charters.length > 0 && <h3 class="heading">{title}</h3>}
      {charters.map((charter) => (
        <Card key={charter} charter={charter} />
      ))}
    </>
  );
}

const offeredAt = (level: number): Charter[] =>
  (Object.keys(rules().charters) as Charter[]).filter(
    (each) => rules().charters[each].town_hall_level === level,
  );

function Assembly() {
  const { reply } = useView("charters");
  if (!reply) return <Loading />;
  const { offered, chosen, town_hall_level: level } = reply;
  const meets = offered.length > 0;
  return (
    <>
      {(meets || !level) && <p class="epigraph">{meets ? text().asks : text().done}</p>}
      {offered.map((charter) => (
        <Offer key={charter} charter={charter} />
      ))}
      <Cards title={text().ours} charters={chosen} />
      {!meets && level && (
        <>
          <div class="callout hindrance evident">
            <p>{text().next(level)}</p>
            <WayButton way={toBuilding("town_hall")} />
          </div>
          <Cards title={text().offers} charters={offeredAt(level)} />
        </>
      )}
    </>
  );
}

export function VechePanel() {
  const picture = <Vista left={folkPicture(4)} centre={belfryPicture()} right={folkPicture(3)} />;
  return (
    <Sheet title={names().veche} icon="bell" picture={picture} height="full">
      <Assembly />
    </Sheet>
  );
}
