import type { ComponentChildren } from "preact";
import { Explained, type Why } from "./explained.tsx";

interface Props {
  readonly title: string;
  readonly why: Why;
  /** The headings of the columns after the first. */
  readonly columns: readonly string[];
  readonly class?: string;
  /** Its rows. */
  readonly children: ComponentChildren;
}

/** A table of figures. Its title explains them all. */
export function Ledger({ title, why, columns, class: kind, children }: Props) {
  return (
    <table class={kind ? `ledger ${kind}` : "ledger"}>
      <thead>
        <tr>
          <th scope="col">
            <Explained title={title} why={why}>
              {title}
            </Explained>
          </th>
          {columns.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
