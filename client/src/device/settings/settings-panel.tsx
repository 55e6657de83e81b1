import { useState } from "preact/hooks";
import { request } from "../../base/api/http.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { act, report } from "../../base/commands/act.ts";
import { whyDeposits, whySpeed } from "../../base/explain/realm.ts";
import { Slot } from "../../base/features/registry.tsx";
import { list, number } from "../../base/i18n/format.ts";
import { words } from "../../base/i18n/words.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { notify } from "../../base/state/notices.ts";
import { closePanel, openOver, openPanel } from "../../base/state/panel.ts";
import { city, now, rules, speed } from "../../base/state/realm.ts";
import { playsAlone, session, signOut } from "../../base/state/session.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { LanguageChoice } from "../../base/ui/language-choice.tsx";
import { folkPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { headline } from "../../town/vacation/banner.tsx";
import { whySite } from "../../war/battle/explain.ts";
import { coordinates } from "../../war/words/places.ts";
import { AlertsButton } from "../alerts/alerts-button.tsx";
import { InstallButton } from "../install/install-button.tsx";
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
      <AlertsButton />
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
      <Slot name="settings" />
      {!playsAlone.value && (
        <>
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
          <Button onPress={() => openOver({ kind: "vacation" })}>
            <Icon name="hourglass" />
            {headline().title}
          </Button>
        </>
      )}
      <div class="buttons">
        <StartOver />
        {!playsAlone.value && <Button onPress={leave}>{text().signOut}</Button>}
      </div>
    </Sheet>
  );
}
