import { useState } from "preact/hooks";
import { request } from "../api/http.ts";
import { buildingPicture } from "../art/buildings/index.ts";
import { whyDeposits, whySite, whySpeed } from "../explain/realm.ts";
import { list, number } from "../i18n/format.ts";
import { words } from "../i18n/words.ts";
import { InstallButton } from "../install/install-button.tsx";
import { coordinates } from "../map/wording.ts";
import { act, report } from "../state/act.ts";
import { closePanel, openPanel } from "../state/panel.ts";
import { city, now, rules, speed } from "../state/realm.ts";
import { session, signOut } from "../state/session.ts";
import { Action, Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Fact, Facts } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { folkPicture, troopsPicture } from "../ui/pictures.ts";
import { Sheet } from "../ui/sheet.tsx";
import { Vista } from "../ui/vista.tsx";
import { objectionTo } from "../ways/cures.ts";
import { LanguageChoice } from "./language-choice.tsx";
import { Switches } from "./switches.tsx";
import { text } from "./text.ts";

async function restart(): Promise<void> {
  if (!(await act("restart", {}))) return;
  closePanel();
  notify(text().restarted);
}

/** The next summary of an absence counts from this moment. */
async function leave(): Promise<void> {
  await request({ path: "commands/note_leaving", body: {} }).catch(() => {});
  await signOut().catch(report);
}

function StartOver() {
  const [asking, setAsking] = useState(false);
  const at = city().restart_at;
  const isEarly = at !== undefined && at > now();
  return (
    <>
      <Action
        {...objectionTo(isEarly ? { code: "restart_too_soon", available_at: at } : undefined)}
        onPress={() => setAsking(true)}
      >
        {text().restart}
      </Action>
      {asking && (
        <Confirm
          title={text().restartTitle}
          yes={text().restart}
          no={text().keep}
          onConfirm={restart}
          onClose={() => setAsking(false)}
        >
          <p>{text().restartWarning}</p>
          <p class="callout">{text().restartLimit(rules().constants.restart_days)}</p>
        </Confirm>
      )}
    </>
  );
}

export function SettingsPanel() {
  const { name, x, y, deposits } = city();
  return (
    <Sheet
      title={text().title}
      icon="cog"
      picture={
        <Vista
          centre={buildingPicture("town_hall", city().town_hall_level)}
          left={folkPicture(3)}
          right={troopsPicture("infantry", "archer")}
        />
      }
    >
      <LanguageChoice />
      <Switches />
      <InstallButton />
      <Facts>
        <Fact name={text().player}>
          <bdi class="name">{name}</bdi>
        </Fact>
        <Fact name={text().site} why={whySite()}>
          {coordinates({ x, y })}
        </Fact>
        <Fact name={text().deposits} why={whyDeposits}>
          {list(deposits.map((resource) => words().resource[resource]))}
        </Fact>
        <Fact name={text().speed} why={whySpeed}>
          ×{number(speed.value)}
        </Fact>
      </Facts>
      {speed.value !== 1 && <p class="aside">{text().realTime}</p>}
      <div class="buttons">
        <Button onPress={() => openPanel({ kind: "account" })}>
          <Icon name="key" />
          {text().account}
        </Button>
        {session.value?.moderator && (
          <Button onPress={() => openPanel({ kind: "moderation" })}>
            <Icon name="shield" />
            {text().moderation}
          </Button>
        )}
      </div>
      <div class="buttons">
        <StartOver />
        <Button onPress={leave}>{text().signOut}</Button>
      </div>
    </Sheet>
  );
}
