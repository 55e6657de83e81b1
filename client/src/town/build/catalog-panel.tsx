import { useId } from "preact/hooks";
import type { Offer } from "../../base/api/types.ts";
import { whyOffer } from "../../base/explain/plans.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { sought } from "../../base/scenes/build-mode.ts";
import { wayOut } from "../../base/shortcuts/remedies.ts";
import { useView } from "../../base/state/request.ts";
import { BuildingPicture } from "../../base/ui/building-picture.tsx";
import { Button, Reason } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Price } from "../../base/ui/figures.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { text as buildingText } from "../words/buildings.ts";
import { startPlacing } from "./mode.ts";
import { text } from "./text.ts";

export function useOffers(): Offer[] | undefined {
  return useView("catalog", { refusals: (view) => view.buildings.map(({ refusal }) => refusal) }).reply
    ?.buildings;
}

/** One that is only too dear can still be tried on the ground. */
const isLocked = ({ refusal }: Offer): boolean => refusal !== undefined && refusal.code !== "not_enough";

function OfferCard({ offer }: { offer: Offer }) {
  const id = useId();
  const { type, width, height, price, count, limit, refusal } = offer;
  const name = words().building[type];
  return (
    <li class={isLocked(offer) ? "offer plate locked" : "offer plate"}>
      <BuildingPicture type={type} level={1} />
      <div class="offer-about">
        <h3>
          {name}{" "}
          <small>
            {text().size(width, height)}
            {count > 0 && `, ${text().built(count, limit)}`}
          </small>
        </h3>
        <p id={refusal ? undefined : id} class="aside">
          {buildingText().about[type]}
        </p>
      </div>
      <Explained title={name} why={whyOffer(offer)}>
        <Price goods={price} missing={refusal?.missing} />
      </Explained>
      <Button
        tone="go"
        label={`${text().choose}: ${name}`}
        guide={`offer-${type}`}
        describedBy={id}
        disabled={isLocked(offer)}
        onPress={() => startPlacing(offer)}
      >
        {text().choose}
      </Button>
      {refusal && (
        <Reason id={id} way={wayOut({ ...refusal, type })}>
          {explain(refusal)}
        </Reason>
      )}
    </li>
  );
}

export function CatalogPanel() {
  const offers = useOffers();
  const rank = (offer: Offer) => (offer.type === sought.value ? -1 : Number(isLocked(offer)));
  return (
    <Sheet title={text().buildings} icon="build" height="half">
      {offers ? (
        <ul class="stack">
          {[...offers]
            .sort((a, b) => rank(a) - rank(b))
            .map((offer) => (
              <OfferCard key={offer.type} offer={offer} />
            ))}
        </ul>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
