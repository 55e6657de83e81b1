/** A device's code travels after the # of a link, which no server logs. */
const MARK = "#code=";

export const codeLink = (code: string): string => `${location.origin}/${MARK}${code}`;

export const linkedCode = (): string | undefined =>
  location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : undefined;

export function dropLinkedCode(): void {
  if (linkedCode()) history.replaceState(null, "", location.pathname);
}
