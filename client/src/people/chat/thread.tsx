/** What the chat and a conversation by letter have in common. */
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../base/ui/button.tsx";
import { ago } from "../../war/words/summary.ts";
import { text } from "./text.ts";

/** CSS pixels from the end, within which the reader is taken to be following. */
const SLACK = 40;

/** Fits the sheet inside it to what a phone's keyboard leaves of the screen, which CSS cannot tell. */
export function AboveKeyboard({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const seen = window.visualViewport;
    if (!seen) return;
    const fit = () => {
      // A pinch shrinks the visual viewport too, and must magnify the sheet, not reflow it.
      if (seen.scale > 1.01) return;
      frame.current?.style.setProperty("--seen-top", `${seen.offsetTop}px`);
      frame.current?.style.setProperty("--seen-height", `${seen.height}px`);
    };
    const listening = new AbortController();
    seen.addEventListener("resize", fit, listening);
    seen.addEventListener("scroll", fit, listening);
    fit();
    return () => listening.abort();
  }, []);
  return (
    <div class="talk" ref={frame}>
      {children}
    </div>
  );
}

export function When({ at }: { at: number }) {
  return <small class="when">{useComputed(() => ago(at))}</small>;
}

interface Props {
  readonly children: ComponentChildren;
  readonly last: { readonly id: number; readonly own: boolean };
  /** Called whenever the last entry has come into sight. */
  readonly onSeen: () => void;
}

/** Entries in a sheet's body, oldest first. It keeps to the end, unless the reader has scrolled back. */
export function Thread({ children, last, onSeen }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [behind, setBehind] = useState(false);
  const seen = useRef(onSeen);
  seen.current = onSeen;

  function toEnd() {
    const body = list.current?.parentElement;
    body?.scrollTo(0, body.scrollHeight);
    following.current = true;
    setBehind(false);
    seen.current();
  }

  useLayoutEffect(() => {
    const body = list.current?.parentElement;
    if (!body) return;
    let top = 0;
    const onScroll = () => {
      const atEnd = body.scrollHeight - body.scrollTop - body.clientHeight < SLACK;
      if (!atEnd && body.scrollTop < top) following.current = false;
      if (atEnd && !following.current) toEnd();
      top = body.scrollTop;
    };
    const observer = new ResizeObserver(() => following.current && toEnd());
    observer.observe(body);
    body.addEventListener("scroll", onScroll);
    return () => {
      observer.disconnect();
      body.removeEventListener("scroll", onScroll);
    };
  }, []);

  useLayoutEffect(() => (following.current || last.own ? toEnd() : setBehind(true)), [last.id]);

  return (
    <div class="thread" ref={list}>
      <div role="log">{children}</div>
      {behind && (
        <Button tone="go" onPress={toEnd}>
          {text().newer}
        </Button>
      )}
    </div>
  );
}
