import { RESOURCES } from "../api/types.ts";
import { duration } from "../i18n/format.ts";
import { act } from "../state/act.ts";
import { HOUR } from "../state/counting.ts";
import { isOpen, togglePanel } from "../state/panel.ts";
import { amountOf, now } from "../state/realm.ts";
import { session } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { Fact, Facts } from "../ui/figures.tsx";
import { Sheet } from "../ui/sheet.tsx";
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
