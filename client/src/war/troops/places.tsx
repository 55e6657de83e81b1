import type { Soldiers } from "../../base/api/types.ts";
import { number } from "../../base/i18n/format.ts";
import { Fact } from "../../base/ui/figures.tsx";
import { whyPlace } from "../battle/explain.ts";
import { text } from "../words/troops.ts";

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
