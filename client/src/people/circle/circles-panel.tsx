import { signal } from "@preact/signals";
import type { CircleCard } from "../../base/api/types.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { circleName } from "../../base/i18n/names.ts";
import { openOver, wayBack } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { PAGE, Pager } from "../../base/ui/pager.tsx";
import { foesPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { titleOf } from "./changes.ts";
import { sizeAndEntry } from "./standing.ts";
import { text } from "./text.ts";

/** Outlives the panel, so that the way back from a Circle leads to the same page. */
const offset = signal(0);

function turn(to: number): void {
  offset.value = to;
}

export function CirclePicture() {
  return (
    <Vista
      left={troopsPicture("archer", "infantry")}
      centre={iconUrl("circle")}
      right={foesPicture("infantry", "archer")}
    />
  );
}

function Entry({ card }: { card: CircleCard }) {
  return (
    <button
      type="button"
      class="entry plate"
      data-guide={card.open && !card.expelled && !card.full ? "circle-open" : undefined}
      onClick={() => openOver({ kind: "circle", circle: card.id })}
    >
      <Medallion icon="circle" />
      <span class="entry-about">
        <b class="byline">
          <Verbatim oneLine>{circleName(card.name)}</Verbatim>{" "}
          {card.id === city().circle && <span class="mark">{text().yours}</span>}
        </b>
        <small>{sizeAndEntry(card)}</small>
      </span>
      <Icon name="arrow" />
    </button>
  );
}

export function CirclesPanel() {
  const { reply: page } = useView("circles", { query: { offset: offset.value, limit: PAGE } });
  const { applied_to: applied, declined_by: declined } = useView("circle").reply ?? {};
  const isFree = city().circle === undefined;
  const footer = isFree && (
    <Button tone="go" guide="circle-found" onPress={() => openOver({ kind: "founding" })}>
      {text().found}
    </Button>
  );
  return (
    <Sheet
      key={offset.value}
      title={text().all}
      icon="circle"
      picture={<CirclePicture />}
      footer={footer}
      onBack={wayBack()}
    >
      {isFree && <p class="aside">{text().about}</p>}
      {declined && <p class="callout">{text().declined(titleOf(declined))}</p>}
      {applied && (
        <>
          <h3 class="heading">{text().applied}</h3>
          <Entry card={applied} />
          <h3 class="heading">{text().others}</h3>
        </>
      )}
      {page?.total ? (
        <ul class="entries roll">
          {page.circles.map((card) => (
            <li key={card.id}>
              <Entry card={card} />
            </li>
          ))}
        </ul>
      ) : page ? (
        <Empty icon="circle">{text().none}</Empty>
      ) : (
        <Loading />
      )}
      {page && <Pager offset={offset.value} total={page.total} onTurn={turn} />}
    </Sheet>
  );
}
