import { useState } from "preact/hooks";
import type { Channel } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { text } from "./text.ts";

/** A button that posts one of the player's reports to a channel of their choice. */
export function ShareReport({ report }: { report: number }) {
  const [asking, setAsking] = useState(false);
  const channels: Channel[] = city().circle === undefined ? ["world"] : ["circle", "world"];

  async function share(channel: Channel) {
    if (await act("chat_send", { channel, text: "", report })) notify(text().shared);
  }
  const buttons = (close: () => void) => (
    <>
      <Button onPress={close}>{text().cancel}</Button>
      {channels.map((channel) => (
        <Button key={channel} tone="go" onPress={() => share(channel).then(close)}>
          {text().shareTo[channel]}
        </Button>
      ))}
    </>
  );
  return (
    <>
      <Button onPress={() => setAsking(true)}>{text().share}</Button>
      {asking && (
        <Popup title={text().shareTitle} buttons={buttons} onClose={() => setAsking(false)}>
          <p>{text().shareWarning}</p>
        </Popup>
      )}
    </>
  );
}
