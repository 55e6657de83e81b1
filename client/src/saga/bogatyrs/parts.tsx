import type { ComponentChildren } from "preact";
import type { Bogatyr, JourneyOffer, Phrase, Quality } from "../../base/api/types.ts";
import { heroWords } from "../../base/i18n/bogatyrs.ts";
import { language } from "../../base/i18n/language.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { taleArt } from "../../base/scenes/tales.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { panelText } from "./panel-text.ts";

export const QUALITIES: readonly Quality[] = ["might", "wit", "heart"];

export const said = (phrase: Phrase): string => phrase[language.value];

export interface Tableau {
  readonly place: string;
  readonly figures: readonly string[];
}

let lastDrawn = { key: "", url: "" };

/** A page redraws several times a second while it counts down, and its picture is costly. */
function pictureOf({ place, figures }: Tableau): string | undefined {
  const key = [place, ...figures].join();
  const art = taleArt();
  if (art && lastDrawn.key !== key) lastDrawn = { key, url: art.scenePicture(place, figures) };
  return art && lastDrawn.url;
}

/** It is for the eye: the words beside it tell the scene. */
function Illustration({ of }: { of: Tableau }) {
  const url = pictureOf(of);
  return <div class="illustration">{url && <img src={url} alt="" draggable={false} />}</div>;
}

interface PageProps {
  readonly title: string;
  readonly tableau: Tableau;
  readonly children: ComponentChildren;
  readonly summary?: ComponentChildren;
  readonly footer?: ComponentChildren;
  readonly onBack?: () => void;
}

/** A page of the book. Its picture heads the words on one page, and faces them on two. */
export function Page({ tableau, children, ...sheet }: PageProps) {
  return (
    <Sheet icon="crossroads" height="full" picture={<Illustration of={tableau} />} {...sheet}>
      <Illustration of={tableau} />
      {children}
    </Sheet>
  );
}

export function Qualities({ of }: { of: Bogatyr }) {
  return (
    <span class="price">
      {QUALITIES.map((quality) => (
        <span key={quality} class="amount">
          <Icon name={quality} label={heroWords().quality[quality]} />
          {of[quality]}
        </span>
      ))}
    </span>
  );
}

export function placeOf({ place, guards, rests_until = 0 }: Bogatyr): string {
  const words = panelText().place;
  return place === "resting" ? words.resting(timeUntil(rests_until)) : words[guards ? "guards" : place];
}

export const partOf = ({ bylina, part = 1, parts = 1 }: JourneyOffer): string | undefined =>
  bylina && panelText().part(heroWords().name[bylina], part, parts);
