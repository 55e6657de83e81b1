import { act } from "../../base/commands/act.ts";
import { rulerName } from "../../base/i18n/names.ts";
import { city } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Force } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { whyForce } from "../battle/explain.ts";
import { termsText } from "../words/terms.ts";
import { warText } from "../words/war.ts";

/** Circle-mates' armies that are stationed in the city. */
export function Guests() {
  const { guests } = city();
  if (guests.length === 0) return null;
  return (
    <>
      <h3 class="heading">{warText().guests}</h3>
      <ul class="entries">
        {guests.map(({ march, from, bot, troops }) => (
          <li key={march} class="line plate">
            <b>
              <bdi>{rulerName(from, bot)}</bdi>
            </b>{" "}
            <Explained title={warText().guests} why={whyForce(troops)}>
              <Force troops={troops} />
            </Explained>
            <Button
              label={termsText().sendHome(rulerName(from, bot))}
              onPress={() => act("recall", { march })}
            >
              <Icon name="back" />
            </Button>
          </li>
        ))}
      </ul>
      <p class="aside">{warText().guestsHelp}</p>
    </>
  );
}
