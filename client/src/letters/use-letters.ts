import type { Letter } from "../api/types.ts";
import { useView } from "../state/request.ts";

/** The most that the view gives at once. */
const MOST = 1000;

/** The whole box, newest first. */
export const useLetters = (): Letter[] | undefined =>
  useView("letters", { query: { limit: MOST } }).reply?.letters;

export const isUnread = ({ sent, read }: Letter): boolean => !sent && !read;
