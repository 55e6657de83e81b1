/** The one way in which a number explains itself: a tap on it opens a note. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../i18n/words.ts";
import { Button, type Way } from "./button.tsx";
import { Popup } from "./popup.tsx";

export interface Explanation {
  readonly text: string;
  /** Figures as the server gave them, each beside its name. */
  readonly rows?: readonly (readonly [name: string, value: ComponentChildren])[];
  /** Where the number can be changed. */
  readonly way?: Way;
}

/** Called only while its note is open, and again whenever a signal that it reads changes. */
export type Why = () => Explanation;

const asked = signal<{ readonly title: string; readonly why: Why } | null>(null);

interface Props {
  readonly title: string;
  readonly why: Why;
  /** The id of a caption that stands outside, and is read out after the number. */
  readonly caption?: string;
  readonly children: ComponentChildren;
}

export function Explained({ title, why, caption, children }: Props) {
  function ask() {
    asked.value = { title, why };
  }
  return (
    <button type="button" class="explained" aria-haspopup="dialog" aria-describedby={caption} onClick={ask}>
      {children}
    </button>
  );
}

/** A sentence with numbers in it. `class` is "aside" unless given. */
export function Remark({ class: kind = "aside", ...note }: Props & { readonly class?: string }) {
  return (
    <p class={`line ${kind}`}>
      <Explained {...note} />
    </p>
  );
}

function dismiss(): void {
  asked.value = null;
}

export function ExplanationNote() {
  useEffect(() => dismiss, []);
  if (!asked.value) return null;
  const { text, rows = [], way } = asked.value.why();
  function follow() {
    dismiss();
    return way?.go();
  }
  const buttons = (close: () => void) => (
    <>
      <Button onPress={close}>{words().understood}</Button>
      {way && (
        <Button tone="go" onPress={follow}>
          {way.label}
        </Button>
      )}
    </>
  );
  return (
    <Popup title={asked.value.title} buttons={buttons} onClose={dismiss} light>
      <p>{text}</p>
      {rows.length > 0 && (
        <dl class="facts plate">
          {rows.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Popup>
  );
}
