import { useRef } from "preact/hooks";
import type { Circle, Member } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { whySeats } from "../../base/explain/realm.ts";
import { Slot } from "../../base/features/registry.tsx";
import { circleName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { text as waysText } from "../../base/shortcuts/text.ts";
import { openOver, openPanel, wayBack } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import type { Way } from "../../base/ui/button.tsx";
import { Action, Button } from "../../base/ui/button.tsx";
import { Remark } from "../../base/ui/explained.tsx";
import { Icon, Medallion } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { chosen } from "../chat/channels.ts";
import { Person } from "../person/person.tsx";
import { Admission } from "./admission.tsx";
import { titleOf } from "./changes.ts";
import { CirclePicture, CirclesPanel } from "./circles-panel.tsx";
import { GraveButton } from "./grave-button.tsx";
import { RANK, sizeAndEntry } from "./standing.ts";
import { text } from "./text.ts";

function Seat({ member, seated }: { member: Member; seated?: boolean }) {
  const { player, name, bot, role, x, y, town_hall_level: level } = member;
  const hall = words().atLevel(words().building.town_hall, level);
  return (
    <div class="with-button">
      <Person player={player} name={name} bot={bot}>
        <small>
          {seated && role === "leader" && (
            <>
              <Icon name="crown" />{" "}
            </>
          )}
          {seated && `${text().role[role]} · `}
          {hall}
          {member.gone && ` · ${text().away}`}
        </small>
        {member.attack_at && (
          <small class="bad">
            <Icon name="horn" /> {text().attackedIn(timeUntil(member.attack_at))}
          </small>
        )}
      </Person>
      <Button label={text().onMap} onPress={() => showOnMap(x, y)}>
        <Icon name="map" />
      </Button>
    </div>
  );
}

function Applicants({ applicants, full, room }: { applicants: Member[]; full?: boolean; room: Way }) {
  return (
    <>
      <h3 class="heading">{text().applicants}</h3>
      <ul class="entries roll">
        {applicants.map((member) => (
          <li key={member.player} class="plate stack">
            <Seat member={member} />
            <div class="buttons">
              <Button onPress={() => act("circle_decline", { player: member.player })}>
                {text().decline}
              </Button>
              <Action
                tone="go"
                reason={full ? text().noRoom : undefined}
                way={room}
                onPress={() => act("circle_admit", { player: member.player })}
              >
                {text().admit}
              </Action>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function Membership({ circle: { role, powers, open = true, size } }: { circle: Circle }) {
  return (
    <>
      {powers?.includes("set_open") && (
        <>
          <h3 class="heading">{text().admission}</h3>
          <Admission open={open} onChoose={(next) => act("circle_set_open", { open: next })} />
        </>
      )}
      <GraveButton
        deed="leave"
        onConfirm={() => act("circle_leave", {}).then((left) => left && openPanel({ kind: "circle" }))}
      >
        <p>{size === 1 ? text().lastLeaves : text().leaveWarning}</p>
        {role === "leader" && size !== 1 && <p>{text().leaderLeaves}</p>}
      </GraveButton>
    </>
  );
}

function Joining({ id, circle: { open, full, expelled, hostile_until } }: { id: number; circle: Circle }) {
  const applied = useView("circle").reply?.applied_to;
  const mayWalkIn = open && !expelled && !hostile_until;
  if (applied?.id === id && !mayWalkIn) {
    return (
      <>
        <p class="callout">{text().awaiting}</p>
        <Button onPress={() => act("circle_leave", {})}>{text().withdraw}</Button>
      </>
    );
  }
  const code = city().circle !== undefined ? "in_circle" : full ? "circle_full" : undefined;
  return (
    <>
      {applied && applied.id !== id && !code && <p class="aside">{text().replaces(titleOf(applied))}</p>}
      {open && expelled && <p class="aside">{text().expelled}</p>}
      {open && !expelled && hostile_until && <p class="aside">{text().hostile(timeUntil(hostile_until))}</p>}
      <Action
        tone="go"
        guide="circle-join"
        {...objectionTo(code && { code })}
        onPress={() => act("circle_join", { circle: id })}
      >
        {mayWalkIn ? text().join : text().apply}
      </Action>
    </>
  );
}

function openChat(): void {
  chosen.value = "circle";
  openPanel({ kind: "chat" });
}

function OneCircle({ id }: { id: number }) {
  const { reply: circle, refusal: gone } = useView("circle", { query: { circle: id } });
  const roll = useRef<HTMLUListElement>(null);
  const isOwn = id === city().circle;
  if (!circle) {
    return (
      <Sheet title={text().title} icon="circle" onBack={wayBack()}>
        {gone ? (
          <Empty icon="circle" way={toPanel("circles")}>
            {text().gone}
          </Empty>
        ) : (
          <Loading />
        )}
      </Sheet>
    );
  }
  const { name = "", members, applicants = [], full } = circle;
  // The lowest in rank come last, and they are the ones who can be expelled.
  const room = {
    label: waysText().members,
    go: () => roll.current?.lastElementChild?.querySelector("button")?.focus(),
  };
  const summary = (
    <div class="entry nameplate">
      <Medallion icon="circle" />
      <div class="entry-about">
        <h3>
          <Verbatim>{circleName(name)}</Verbatim>
        </h3>
        <Remark title={text().members} why={whySeats(members.length)}>
          {sizeAndEntry(circle)}
        </Remark>
      </div>
    </div>
  );
  const footer = isOwn ? (
    <div class="buttons">
      <Button onPress={() => openOver({ kind: "circles" })}>{text().others}</Button>
      <Button tone="go" onPress={openChat}>
        {text().chat}
      </Button>
    </div>
  ) : (
    <Joining id={id} circle={circle} />
  );
  return (
    <Sheet
      title={text().title}
      icon="circle"
      picture={<CirclePicture />}
      summary={summary}
      footer={footer}
      onBack={wayBack()}
    >
      {applicants.length > 0 && <Applicants applicants={applicants} full={full} room={room} />}
      {isOwn && <Slot name="circleNews" />}
      {isOwn && <Slot name="circle" />}
      <h3 class="heading">{text().members}</h3>
      <ul class="entries roll" ref={roll}>
        {[...members]
          .sort((one, other) => RANK[other.role] - RANK[one.role])
          .map((member) => (
            <li key={member.player} class="plate">
              <Seat member={member} seated />
            </li>
          ))}
      </ul>
      {isOwn && <Membership circle={circle} />}
    </Sheet>
  );
}

/** The Circle named; else the player's own; else the list to choose one from. */
export function CirclePanel({ circle = city().circle }: { circle?: number }) {
  return circle === undefined ? <CirclesPanel /> : <OneCircle key={circle} id={circle} />;
}
