import "./guide.css";
import { iconUrl } from "../../base/art/icons.ts";
import { closePanel, openPanel, panel } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { folkPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { RailButton } from "../../base/ui/rail-button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { figures } from "./figures.ts";
import { PICTURES } from "./pictures.ts";
import { Roster, Yields } from "./tables.tsx";
import { CHAPTERS, type Chapter, text } from "./text.ts";

const turnTo = (chapter?: Chapter): void => openPanel({ kind: "guide", chapter });

function Contents() {
  return (
    <Sheet
      title={text().title}
      icon="book"
      picture={
        <Vista centre={iconUrl("book")} left={folkPicture(3)} right={troopsPicture("infantry", "archer")} />
      }
      height="full"
    >
      <ul class="entries">
        {CHAPTERS.map((chapter) => (
          <li key={chapter}>
            <button type="button" class="entry plate guide-chapter" onClick={() => turnTo(chapter)}>
              <span class="picture">
                <img src={PICTURES[chapter]().centre} alt="" draggable={false} />
              </span>
              <span class="entry-about">
                <b>{text().chapters[chapter].title}</b>
                <small>{text().chapters[chapter].about}</small>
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

function Page({ chapter }: { chapter: Chapter }) {
  const { title, lessons } = text().chapters[chapter];
  const next = CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
  const footer = (
    <Button onPress={() => turnTo(next)}>
      {next ? text().next(text().chapters[next].title) : text().contents}
    </Button>
  );
  return (
    <Sheet
      title={title}
      icon="book"
      height="full"
      picture={<Vista {...PICTURES[chapter]()} />}
      footer={footer}
      onBack={() => turnTo()}
    >
      <ul class="guide-lessons evident">
        {lessons(figures()).map(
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

export function GuidePanel({ chapter }: { chapter?: Chapter }) {
  return chapter ? <Page key={chapter} chapter={chapter} /> : <Contents />;
}

export function GuideButton() {
  const open = panel.value?.kind === "guide";
  return (
    <RailButton
      class="guide-button"
      title={text().title}
      icon="book"
      open={open}
      onPress={() => (open ? closePanel() : turnTo())}
    />
  );
}
