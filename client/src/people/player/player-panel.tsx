import { useState } from "preact/hooks";
import type { MapObject, Message } from "../../base/api/types.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { act } from "../../base/commands/act.ts";
import { Slot } from "../../base/features/registry.tsx";
import { circleName, rulerName } from "../../base/i18n/names.ts";
import { words } from "../../base/i18n/words.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { openOver, wayBack } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { session } from "../../base/state/session.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Remark } from "../../base/ui/explained.tsx";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whySite } from "../../war/battle/explain.ts";
import { coordinates } from "../../war/words/places.ts";
import { logs } from "../chat/channels.ts";
import { Offices } from "../circle/offices.tsx";
import { Initial } from "../person/person.tsx";
import { text } from "../person/text.ts";

function Correspondence({ player }: { player: number }) {
  const { reply: blocked } = useView("blocked");
  const isBlocked = blocked?.players.some((each) => each.player === player);
  const isFull = !isBlocked && blocked?.full;
  return (
    <>
      {isBlocked && <p class="callout">{text().isBlocked}</p>}
      <div class="buttons">
        <Action
          reason={isFull ? text().blockedTooMany : undefined}
          way={toPanel("blocked")}
          onPress={() => act(isBlocked ? "unblock" : "block", { player })}
        >
          {isBlocked ? text().unblock : text().block}
        </Action>
        {!isBlocked && (
          <Button tone="go" onPress={() => openOver({ kind: "conversation", player })}>
            {text().write}
          </Button>
        )}
      </div>
    </>
  );
}

function Card({ player, town }: { player: number; town: MapObject }) {
  const { name = "", bot, x, y, town_hall_level: level = 1, circle, circle_name = "" } = town;
  return (
    <>
      <div class="entry nameplate">
        <Initial player={player} name={name} bot={bot} />
        <div class="entry-about">
          <h3>
            <Verbatim>{rulerName(name, bot)}</Verbatim>
          </h3>
          <Remark
            title={text().title}
            why={whySite("city")}
          >{`${words().atLevel(words().building.town_hall, level)} · ${coordinates(town)}`}</Remark>
          {circle === undefined && <p class="aside">{text().noCircle}</p>}
        </div>
      </div>
      {bot && (
        <p class="aside">
          <span class="mark">{text().bot}</span> {text().neighbour}
        </p>
      )}
      {circle !== undefined && (
        <button type="button" class="entry plate" onClick={() => openOver({ kind: "circle", circle })}>
          <Medallion icon="circle" />
          <span class="entry-about">
            <small>{text().circle}</small>
            <b>
              <Verbatim oneLine>{circleName(circle_name)}</Verbatim>
            </b>
          </span>
          <Icon name="arrow" />
        </button>
      )}
      <Button onPress={() => showOnMap(x, y)}>
        <Icon name="map" />
        {text().onMap}
      </Button>
    </>
  );
}

/** Nothing, once the message has left the chat. A moderator who has just blocked its author can still remove it. */
function Quoted({ message }: { message: Message }) {
  const [removed, setRemoved] = useState(false);
  const inChat = Object.values(logs).some((log) => log.value?.messages.some(({ id }) => id === message.id));
  if (removed || !(inChat || session.value?.moderator)) return null;
  return (
    <>
      {message.text && (
        <p class="callout">
          <Verbatim>{message.text}</Verbatim>
        </p>
      )}
      <Slot name="message" message={message.id} player={message.player} onRemoved={() => setRemoved(true)} />
    </>
  );
}

/** Opened from the chat, it is also the menu of the `message` that was tapped. */
export function PlayerPanel({ player, message }: { player: number; message?: Message }) {
  const { reply: town, refusal: gone } = useView("player", { query: { player } });
  const isOther = player !== city().player;
  const footer = town && isOther && !town.bot && <Correspondence player={player} />;
  return (
    <Sheet
      title={text().title}
      icon="bogatyr"
      picture={town && <Vista centre={landmarkPicture(town, city())} level={town.town_hall_level} />}
      footer={footer}
      onBack={wayBack()}
    >
      {town ? (
        <Card player={player} town={town} />
      ) : gone ? (
        <Empty icon="bogatyr">{text().gone}</Empty>
      ) : (
        <Loading />
      )}
      {town && message && <Quoted key={message.id} message={message} />}
      {isOther && town?.circle !== undefined && town.circle === city().circle && <Offices player={player} />}
    </Sheet>
  );
}
