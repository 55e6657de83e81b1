import { useRef } from "preact/hooks";
import type { Offer } from "../../base/api/types.ts";
import { whyBuildingCost, whyPrice } from "../../base/explain/town.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { ghost, leaveBuildMode, showCatalog } from "../../base/scenes/build-mode.ts";
import type { Ghost } from "../../base/scenes/town.ts";
import { wayOut } from "../../base/shortcuts/remedies.ts";
import { text as waysText } from "../../base/shortcuts/text.ts";
import { Button, WayButton } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { useBack } from "../../base/ui/use-back.ts";
import { useEscape } from "../../base/ui/use-escape.ts";
import { useFocus } from "../../base/ui/use-focus.ts";
import { town } from "../scene/from-city.ts";
import { fits, isFree } from "../scene/placement.ts";
import { useOffers } from "./catalog-panel.tsx";
import { cancelGhost, findRoom, placeGhost } from "./mode.ts";
import { text } from "./text.ts";

const VERDICT_ID = "ghost-verdict";

function reasonNotToPlace(shown: Ghost, offer: Offer | undefined): string | undefined {
  if (!fits({ ...town(), buildings: [] }, shown)) return explain({ code: "off_grid" });
  if (!isFree(town(), shown)) return explain({ code: "cells_taken" });
  return offer?.refusal && explain(offer.refusal);
}

function Placing({ shown }: { shown: Ghost }) {
  const bar = useRef<HTMLDivElement>(null);
  useFocus(bar);
  const isNew = shown.moving === undefined;
  const offer = useOffers()?.find(({ type }) => isNew && type === shown.type);
  const reason = reasonNotToPlace(shown, offer);
  const way = isFree(town(), shown)
    ? offer?.refusal && wayOut({ ...offer.refusal, type: shown.type })
    : { label: waysText().free, go: () => findRoom(shown) };
  return (
    <div class="buttons" ref={bar} tabIndex={-1}>
      <div class="ghost-tag card">
        <b>{words().building[shown.type]}</b>
        {offer && (
          <Explained
            title={words().building[shown.type]}
            why={whyBuildingCost(offer.type, whyPrice(offer.price, offer.refusal?.missing))}
          >
            <Price goods={offer.price} missing={offer.refusal?.missing} />
          </Explained>
        )}
        <div class="hindrance">
          <p id={VERDICT_ID} role="status" class={reason ? "reason" : "aside"}>
            <span class="unseen">{text().cell(shown.x, shown.y)} </span>
            {reason ?? text().hintDrag}
          </p>
          <WayButton way={way} />
        </div>
      </div>
      <Button
        tone="go"
        guide="place"
        disabled={Boolean(reason)}
        describedBy={VERDICT_ID}
        onPress={() => placeGhost(shown)}
      >
        {text().place}
      </Button>
      {isNew && (
        <Button guide="another" onPress={showCatalog}>
          {text().another}
        </Button>
      )}
      <Button onPress={cancelGhost}>{text().cancel}</Button>
    </div>
  );
}

/** Takes the bottom bar's place while build mode is on. */
export function BuildBar() {
  const shown = ghost.value;
  const retreat = shown ? cancelGhost : leaveBuildMode;
  useEscape(retreat, "beneath");
  useBack(retreat, "beneath", shown ? 2 : 1);
  return (
    <nav class="bottom-bar build-bar" aria-label={text().bar}>
      {shown ? (
        <Placing shown={shown} />
      ) : (
        <div class="buttons">
          <Button tone="go" guide="catalog" onPress={showCatalog}>
            <Icon name="build" />
            {text().buildings}
          </Button>
          <Button guide="exit" onPress={leaveBuildMode}>
            {text().exit}
          </Button>
        </div>
      )}
    </nav>
  );
}

export function BuildHint() {
  return ghost.value ? null : <p class="build-hint card">{text().hintChoose}</p>;
}
