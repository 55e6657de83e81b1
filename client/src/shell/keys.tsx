/** A key for each main place. In a layout without Latin letters they go by position. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { words } from "../base/i18n/words.ts";
import { buildMode, enterBuildMode, leaveBuildMode } from "../base/scenes/build-mode.ts";
import { toBuilding } from "../base/shortcuts/shortcuts.ts";
import type { Panel } from "../base/state/panel.ts";
import { closePanel, togglePanel } from "../base/state/panel.ts";
import { keysAreOn, prefer } from "../base/state/preferences.ts";
import { screen } from "../base/state/screen.ts";
import { Button } from "../base/ui/button.tsx";
import { Popup } from "../base/ui/popup.tsx";
import { text } from "./text.ts";

const toggle = (next: Panel) => () => togglePanel(next);

export function travel(): void {
  leaveBuildMode();
  closePanel();
  screen.value = screen.value === "town" ? "map" : "town";
}

function find(): void {
  if (screen.value === "town") travel();
  togglePanel({ kind: "find" });
}

const SHORTCUTS = {
  B: { name: "build", go: () => (buildMode.value ? leaveBuildMode() : enterBuildMode()) },
  W: { name: "workers", go: toggle({ kind: "workers" }) },
  M: { name: "travel", go: travel },
  T: { name: "troops", go: toggle({ kind: "troops" }) },
  L: { name: "mail", go: toggle({ kind: "mail" }) },
  H: { name: "hall", go: () => toBuilding("town_hall").go() },
  F: { name: "find", go: find },
  A: { name: "marches", go: toggle({ kind: "marches" }) },
  O: { name: "orders", go: toggle({ kind: "orders" }) },
  Q: { name: "quests", go: toggle({ kind: "quests" }) },
  C: { name: "chat", go: toggle({ kind: "chat" }) },
  G: { name: "guide", go: toggle({ kind: "guide" }) },
  S: { name: "settings", go: toggle({ kind: "settings" }) },
} as const;

const TYPING = "input:not([type=range], [type=checkbox]), textarea";

const listing = signal(false);

export function listShortcuts(): void {
  listing.value = true;
}

function onKey(event: KeyboardEvent): void {
  const { target, code, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (document.querySelector("dialog[open]") || (target instanceof Element && target.matches(TYPING))) return;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const shortcut = Object.entries(SHORTCUTS).find(([each]) => each === letter)?.[1];
  const go = key === "?" ? listShortcuts : keysAreOn.value && shortcut?.go;
  if (!go) return;
  event.preventDefault();
  go();
}

export function Shortcuts() {
  // Not `useEffect`, which waits for a frame: a key pressed meanwhile would be lost.
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  if (!listing.value) return null;
  const buttons = (close: () => void) => <Button onPress={close}>{words().understood}</Button>;
  return (
    <Popup
      title={text().keys}
      buttons={buttons}
      onClose={() => {
        listing.value = false;
      }}
      light
    >
      <ul class="keys">
        {Object.entries(SHORTCUTS).map(([letter, { name }]) => (
          <li key={letter}>
            <kbd>{letter}</kbd> {text()[name]}
          </li>
        ))}
      </ul>
      <p class="aside">{text().keysHelp}</p>
      <label class="tick">
        <input type="checkbox" checked={keysAreOn.value} onChange={() => prefer("keys", !keysAreOn.value)} />
        {text().keysOn}
      </label>
    </Popup>
  );
}

/** For a button that does what a key does. CSS shows the letter where there is a mouse. */
export const shortcut = (letter: keyof typeof SHORTCUTS) =>
  keysAreOn.value ? { "aria-keyshortcuts": letter } : {};
