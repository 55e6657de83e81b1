import "./portrait.css";
import type { ComponentChildren } from "preact";
import type { BogatyrId } from "../api/types.ts";
import { firstName } from "../i18n/bogatyrs.ts";
import { taleArt } from "../scenes/tales.ts";

/** A bogatyr's or a foe's face. It is for the eye: the name is always written beside it. */
export function Portrait({ of }: { of: string }) {
  const url = taleArt()?.portraitPicture(of);
  return <span class="portrait">{url && <img src={url} alt="" draggable={false} />}</span>;
}

/** The options of a `Choice` among bogatyrs. */
export const faces = (ids: readonly BogatyrId[]): Record<string, ComponentChildren> =>
  Object.fromEntries(
    ids.map((id) => [
      id,
      <span key={id} class="face">
        <Portrait of={id} />
        {firstName(id)}
      </span>,
    ]),
  );
