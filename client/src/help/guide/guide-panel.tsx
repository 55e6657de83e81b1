import "./guide.css";
import { iconUrl } from "../../base/art/icons.ts";
import type { Chapter } from "../../base/features/feature.ts";
import { offered } from "../../base/features/registry.tsx";
import { openPanel } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { folkPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { guideTitle } from "./button.tsx";
import { figures } from "./figures.ts";
import { PICTURES } from "./pictures.ts";
import { Roster, Yields } from "./tables.tsx";
import { CHAPTERS, text } from "./text.ts";

function chapters(): (Chapter & { id: string })[] {
  const basic = CHAPTERS.map((id) => {
    const { lessons, ...page } = text().chapters[id];
    return { id, ...page, pictures: PICTURES[id](), lessons: lessons(figures()) };
  });
  const added = offered("guide").flatMap((pages) => Object.entries(pages));
  return [...basic, ...added.map(([id, chapter]) => ({ id, ...chapter() }))];
}

const turnTo = (chapter?: string): void => openPanel({ kind: "guide", chapter });

function Contents() {
  return (
    <Sheet
      title={guideTitle()}
      icon="book"
      picture={
        <Vista centre={iconUrl("book")} left={folkPicture(3)} right={troopsPicture("infantry", "archer")} />
      }
      height="full"
    >
      <ul class="entries">
        {chapters().map(({ id, title, about, pictures }) => (
          <li key={id}>
            <button type="button" class="entry plate guide-chapter" onClick={() => turnTo(id)}>
              <span class="picture">
                <img src={pictures.centre} alt="" draggable={false} />
              </span>
              <span class="entry-about">
                <b>{title}</b>
                <small>{about}</small>
              </span>
              <Icon name="arrow" />
            </button>
          </li>
        ))}
      </ul>
      <p class="aside">{text().source}</p>
    </Sheet>
  );
}

function Page({ chapter }: { chapter: string }) {
  const all = chapters();
  const index = all.findIndex(({ id }) => id === chapter);
  const [page, next] = [all[index], all[index + 1]];
  if (!page) return <Contents />;
  const { title, pictures, lessons } = page;
  const footer = (
    <Button onPress={() => turnTo(next?.id)}>{next ? text().next(next.title) : text().contents}</Button>
  );
  return (
    <Sheet
      title={title}
      icon="book"
      height="full"
      picture={<Vista {...pictures} />}
      footer={footer}
      onBack={() => turnTo()}
    >
      <ul class="guide-lessons evident">
        {lessons.map(
          ([icon, name, words]) =>
            words && (
              <li key={name}>
                <Icon name={icon} />
                <h3>{name}</h3>
                <p>{words}</p>
              </li>
            ),
        )}
      </ul>
      {chapter === "town" && <Yields />}
      {chapter === "troops" && <Roster />}
    </Sheet>
  );
}

export function GuidePanel({ chapter }: { chapter?: string }) {
  return chapter ? <Page chapter={chapter} /> : <Contents />;
}
