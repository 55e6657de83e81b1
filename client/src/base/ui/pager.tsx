import { useEffect } from "preact/hooks";
import { number } from "../i18n/format.ts";
import { translations } from "../i18n/language.ts";
import { Button } from "./button.tsx";

export const PAGE = 20;

const text = translations({
  en: { previous: "Previous page", next: "Next page", of: "of" },
  ru: { previous: "Предыдущая страница", next: "Следующая страница", of: "из" },
});

/** The offset of the page that holds the row with this index. */
export const pageOf = (index: number): number => Math.max(0, Math.floor(index / PAGE) * PAGE);

interface Props {
  readonly offset: number;
  readonly total: number;
  readonly onTurn: (offset: number) => void;
}

export function Pager({ offset, total, onTurn }: Props) {
  const last = pageOf(total - 1);
  // The list may shrink under the reader.
  useEffect(() => {
    if (offset > last) onTurn(last);
  }, [offset, last]);
  if (last === 0) return null;
  return (
    <div class="pager">
      {offset > 0 && (
        <Button label={text().previous} onPress={() => onTurn(offset - PAGE)}>
          ‹
        </Button>
      )}
      <p>{`${number(offset + 1)}–${number(Math.min(offset + PAGE, total))} ${text().of}\u00a0${number(total)}`}</p>
      {offset < last && (
        <Button label={text().next} onPress={() => onTurn(offset + PAGE)}>
          ›
        </Button>
      )}
    </div>
  );
}
