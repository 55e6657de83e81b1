import type { ComponentChildren } from "preact";
import type { IconName } from "../art/icons.ts";
import { enterBuildMode } from "../build/mode.ts";
import { number } from "../i18n/format.ts";
import { closePanel, isOpen, togglePanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import { Medallion } from "../ui/icon.tsx";
import { text } from "./text.ts";

interface TabProps {
  readonly kind: "workers" | "troops" | "mail";
  readonly icon: IconName;
  readonly children?: ComponentChildren;
}

function Tab({ kind, icon, children }: TabProps) {
  return (
    <button type="button" class="tab" aria-expanded={isOpen({ kind })} onClick={() => togglePanel({ kind })}>
      <Medallion icon={icon} />
      {text()[kind]}
      {children}
    </button>
  );
}

function Unread() {
  const count = city().unread_reports;
  if (count === 0) return null;
  return (
    <>
      <span class="badge" aria-hidden="true">
        {number(count)}
      </span>
      <span class="unseen">{text().unread(count)}</span>
    </>
  );
}

export function BottomBar() {
  const other = screen.value === "town" ? "map" : "town";
  function travel() {
    closePanel();
    screen.value = other;
  }
  return (
    <nav class="bottom-bar" aria-label={text().menu}>
      <button type="button" class="tab" onClick={enterBuildMode}>
        <Medallion icon="build" />
        {text().build}
      </button>
      <Tab kind="workers" icon="workers" />
      <button type="button" class="tab chief" onClick={travel}>
        <Medallion icon={other} />
        {text()[other]}
      </button>
      <Tab kind="troops" icon="bogatyr" />
      <Tab kind="mail" icon="mail">
        <Unread />
      </Tab>
    </nav>
  );
}
