import type { FunctionComponent, VNode } from "preact";
import { lookUp } from "../base/features/registry.tsx";
import { panel } from "../base/state/panel.ts";

/** A panel on another subject starts afresh. */
export function OpenPanel(): VNode | null {
  if (!panel.value) return null;
  const { kind, ...subject } = panel.value;
  const Shown = lookUp("panels", kind) as FunctionComponent;
  return <Shown key={JSON.stringify(panel.value)} {...subject} />;
}
