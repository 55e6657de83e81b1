import { useState } from "preact/hooks";
import { post } from "../../base/api/http.ts";
import { report } from "../../base/commands/act.ts";
import { playsAlone, session } from "../../base/state/session.ts";
import { refresh } from "../../base/state/sync.ts";
import { Button } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { text } from "./text.ts";

/** For everyone once a season is over, with a button for a moderator. */
export function WayOn() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <p class="aside">{playsAlone.value ? text().playOnAlone : text().playOn}</p>
      {(session.value?.moderator || playsAlone.value) && (
        <Button tone="danger" onPress={() => setAsking(true)}>
          {text().next}
        </Button>
      )}
      {asking && (
        <Confirm
          title={text().next}
          yes={text().next}
          no={text().notYet}
          onConfirm={() => post("moderation/next_season", {}).then(refresh, report)}
          onClose={() => setAsking(false)}
        >
          <p>{playsAlone.value ? text().nextAlone : text().nextAbout}</p>
        </Confirm>
      )}
    </>
  );
}
