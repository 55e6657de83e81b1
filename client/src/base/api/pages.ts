/** Lists that the server gives newest first, a page of bounded size at a time. */
import type { Letter, Report } from "./types.ts";
import { fetchView } from "./views.ts";

/** The most that a page may be asked for. */
const MOST = 1000;

type Query = { limit: number; before?: number };

async function gather<Item extends { id: number }>(
  wanted: number,
  fetchPage: (query: Query) => Promise<[items: Item[], more?: boolean]>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let goesOn = true; goesOn && all.length < wanted; ) {
    const before = all.at(-1)?.id;
    const [items, more = false] = await fetchPage({
      limit: Math.min(wanted - all.length, MOST),
      ...(before && { before }),
    });
    all.push(...items);
    goesOn = more;
  }
  return all;
}

export const fetchLetters = (): Promise<Letter[]> =>
  gather(Number.POSITIVE_INFINITY, async (query) => {
    const { letters, more } = await fetchView("letters", query);
    return [letters, more];
  });

export const fetchReports = (wanted: number): Promise<Report[]> =>
  gather(wanted, async (query) => {
    const { reports, more } = await fetchView("reports", query);
    return [reports, more];
  });
