import { iconUrl } from "../../base/art/icons.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Badge } from "../../base/ui/badge.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Vista } from "../../base/ui/vista.tsx";
import { text } from "../words/letters.ts";

export function MailPicture() {
  return <Vista centre={troopsPicture("cavalry")} right={iconUrl("mail")} />;
}

export function MailTabs({ chosen }: { chosen: "mail" | "letters" }) {
  const options = {
    mail: (
      <>
        {text().reports} <Badge count={city().unread_reports} label={text().unreadReports} />
      </>
    ),
    letters: (
      <>
        {text().letters} <Badge count={city().unread_letters} label={text().unread} />
      </>
    ),
  };
  return (
    <Choice
      label={text().folder}
      options={options}
      chosen={chosen}
      onChoose={(kind) => openPanel({ kind })}
    />
  );
}
