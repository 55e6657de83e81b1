import type { Channel, Message } from "../../base/api/types.ts";
import { isOpen, togglePanel } from "../../base/state/panel.ts";
import { screen } from "../../base/state/screen.ts";
import { Badge } from "../../base/ui/badge.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { useMedia } from "../../base/ui/use-media.ts";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { chosen, logs, unreadIn } from "./channels.ts";
import { text } from "./text.ts";

/** The screens on which the strip would bury the scene, and folds to a button. */
const CRAMPED = {
  town: "(max-width: 759.98px) and (min-height: 520.02px) and (max-height: 740px)",
  map: "(max-width: 759.98px), (max-height: 520px)",
};

const lastIn = (channel: Channel): Message | undefined => logs[channel].value?.messages.at(-1);

/** The one that spoke last; but a busy world must not bury what the Circle has said. */
function foremost(): Channel {
  if (unreadIn("circle") > 0) return "circle";
  return (lastIn("circle")?.id ?? 0) > (lastIn("world")?.id ?? 0) ? "circle" : "world";
}

/** The latest message, over the town and the map. It opens the chat at that message's channel. */
export function ChatStrip() {
  const channel = foremost();
  const last = lastIn(channel);
  const cramped = { town: useMedia(CRAMPED.town), map: useMedia(CRAMPED.map) };
  function open() {
    chosen.value = channel;
    togglePanel({ kind: "chat" });
  }
  return (
    <button
      type="button"
      class={cramped[screen.value] ? "chat-strip folded" : "chat-strip"}
      aria-expanded={isOpen({ kind: "chat" })}
      onClick={open}
    >
      <Icon name="chat" label={text().title} />
      {channel === "circle" && <span class="mark">{text().channels.circle}</span>}
      {/* A mark, so that no name can pass for it. */}
      {last && !last.from && <span class="mark">{text().announcement}</span>}
      {last?.from && (
        <b>
          <Verbatim oneLine>{last.from}</Verbatim>
        </b>
      )}
      <span class="latest">
        <Verbatim oneLine>{last ? last.text || text().report : text().quiet}</Verbatim>
      </span>
      <Badge count={unreadIn("world") + unreadIn("circle")} label={text().unread} />
    </button>
  );
}
