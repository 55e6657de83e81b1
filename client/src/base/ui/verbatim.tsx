/**
 * Words that a player wrote. They get a box of their own, since a stray direction mark can
 * break out of an inline isolate, and stacked accents can reach far above a line.
 */
export function Verbatim({ children, oneLine }: { children: string; oneLine?: boolean }) {
  return <bdi class={oneLine ? "verbatim one-line" : "verbatim"}>{children}</bdi>;
}
