import { fetchLetters } from "../../base/api/pages.ts";
import type { Letter } from "../../base/api/types.ts";
import { useRequest } from "../../base/state/request.ts";

/** The whole box, newest first. */
export const useLetters = (): Letter[] | undefined => useRequest("letters", fetchLetters).reply;

export const isUnread = ({ sent, read }: Letter): boolean => !sent && !read;
