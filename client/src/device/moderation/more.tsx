import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../base/ui/button.tsx";

/** A button that gives way to the next page of a list. */
export function More({ label, children }: { label: string; children: ComponentChildren }) {
  const [asked, setAsked] = useState(false);
  return asked ? children : <Button onPress={() => setAsked(true)}>{label}</Button>;
}
