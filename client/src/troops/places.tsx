import type { Soldiers } from "../api/types.ts";
import { whyPlace } from "../explain/war.ts";
import { number } from "../i18n/format.ts";
import { Fact } from "../ui/figures.tsx";
import { text } from "./text.ts";

export const PLACES = ["free", "garrison", "marching", "wounded"] as const;

/** Where the soldiers of these types are. */
export function Places({ of }: { of: readonly Soldiers[] }) {
  return (
    <dl class="tiles">
      {PLACES.map((place) => (
        <Fact key={place} name={text().place[place]} why={whyPlace(place)}>
          {number(of.reduce((sum, soldiers) => sum + soldiers[place], 0))}
        </Fact>
      ))}
    </dl>
  );
}
