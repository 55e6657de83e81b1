import { RESOURCES } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { duration } from "../../base/i18n/format.ts";
import { HOUR } from "../../base/state/counting.ts";
import { isOpen, togglePanel } from "../../base/state/panel.ts";
import { amountOf, now } from "../../base/state/realm.ts";
import { session } from "../../base/state/session.ts";
import { Button } from "../../base/ui/button.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { text } from "./text.ts";

const ADDED = 1000;

function addResources(): Promise<unknown> {
  return act(
    "dev_set_resources",
    Object.fromEntries(RESOURCES.map((each) => [each, amountOf(each) + ADDED])),
  );
}

export function DevTab() {
  if (!session.value?.dev) return null;
  return (
    <button
      type="button"
      class="dev-tab"
      aria-expanded={isOpen({ kind: "dev" })}
      onClick={() => togglePanel({ kind: "dev" })}
    >
      DEV
    </button>
  );
}

export function DevPanel() {
  if (!session.value?.dev) return null;
  return (
    <Sheet title="DEV" icon="feather">
      <Facts>
        <Fact name={text().clock}>{duration(now())}</Fact>
      </Facts>
      <div class="buttons">
        {[1, 10].map((hours) => (
          <Button key={hours} onPress={() => act("dev_advance", { seconds: hours * HOUR })}>
            {text().advance(hours)}
          </Button>
        ))}
      </div>
      <div class="buttons">
        <Button onPress={addResources}>{text().add}</Button>
        <Button onPress={() => act("dev_set_resources", { food: 0 })}>{text().noFood}</Button>
      </div>
      <p class="aside">{text().about(ADDED)}</p>
    </Sheet>
  );
}
