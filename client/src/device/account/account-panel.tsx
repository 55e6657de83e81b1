import { useState } from "preact/hooks";
import { post } from "../../base/api/http.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { deleteAccount } from "../../base/state/session.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { Devices } from "./devices.tsx";
import { PasswordForm } from "./password-form.tsx";
import { notePlayed } from "./returning.ts";
import { SecretField } from "./secret-field.tsx";
import { text } from "./text.ts";

const toSettings = () => openPanel({ kind: "settings" });

function NewPassword() {
  const [fresh, setFresh] = useState("");
  const [again, setAgain] = useState("");
  async function send(password: string) {
    await post("account/password", { password, new_password: fresh });
    notify(text().changed);
    toSettings();
  }
  return (
    <PasswordForm
      submit={text().change}
      tone="go"
      fault={fresh === again ? undefined : text().differ}
      send={send}
    >
      <SecretField
        label={text().fresh}
        kind="new-password"
        hint={text().passwordHint}
        value={fresh}
        onInput={setFresh}
      />
      <SecretField label={text().again} kind="new-password" value={again} onInput={setAgain} />
      <p class="aside">{text().changeHelp}</p>
    </PasswordForm>
  );
}

function Deletion() {
  const [sure, setSure] = useState(false);
  async function send(password: string) {
    // First, since the title screen may be drawn before the deletion returns.
    notePlayed(false);
    try {
      await deleteAccount(password);
    } catch (error) {
      notePlayed(true);
      throw error;
    }
    notify(text().deleted);
  }
  return (
    <>
      <div class="callout bad">
        <h3>
          {text().deleteTitle} <bdi class="name">{city().name}</bdi>
        </h3>
        <p>{text().deleteWarning}</p>
      </div>
      <PasswordForm submit={text().delete} tone="danger" fault={sure ? undefined : text().unsure} send={send}>
        <label class="tick">
          <input type="checkbox" checked={sure} onChange={() => setSure(!sure)} />
          {text().sure}
        </label>
      </PasswordForm>
    </>
  );
}

const SECTIONS = { password: NewPassword, devices: Devices, deletion: Deletion };

export function AccountPanel() {
  const [section, setSection] = useState<keyof typeof SECTIONS>("password");
  const Section = SECTIONS[section];
  return (
    <Sheet
      title={text().account}
      icon="key"
      picture={
        <Vista left={troopsPicture("infantry")} centre={buildingPicture("wall", 10)} right={iconUrl("key")} />
      }
      height="full"
      onBack={toSettings}
    >
      <Choice label={text().section} options={text().sections} chosen={section} onChoose={setSection} />
      <Section />
    </Sheet>
  );
}
