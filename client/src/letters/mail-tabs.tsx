import { iconUrl } from "../art/icons.ts";
import { text as shellText } from "../shell/text.ts";
import { openPanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { Badge } from "../ui/badge.tsx";
import { Choice } from "../ui/choice.tsx";
import { troopsPicture } from "../ui/pictures.ts";
import { Vista } from "../ui/vista.tsx";
import { text } from "./text.ts";

export function MailPicture() {
  return <Vista centre={troopsPicture("cavalry")} right={iconUrl("mail")} />;
}

export function MailTabs({ chosen }: { chosen: "mail" | "letters" }) {
  const options = {
    mail: (
      <>
        {text().reports} <Badge count={city().unread_reports} label={shellText().unread} />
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
