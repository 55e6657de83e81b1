import { number } from "../i18n/format.ts";

const MOST = 99;

/** A count of things that wait, with `label` for those who cannot see it. Nothing at zero. */
export function Badge({ count, label }: { count: number; label: (count: number) => string }) {
  if (count === 0) return null;
  return (
    <>
      <span class="badge" aria-hidden="true">
        {count > MOST ? `${MOST}+` : number(count)}
      </span>
      <span class="unseen">{label(count)}</span>
    </>
  );
}
