import type { Role } from "../api/types.ts";
import { act } from "../state/act.ts";
import { useView } from "../state/use-view.ts";
import { Button } from "../ui/button.tsx";
import { GraveButton } from "./grave-button.tsx";
import { RANK } from "./standing.ts";
import { text } from "./text.ts";

/** A Circle-mate's role, and what the player's own lets them do about it. */
export function Offices({ player }: { player: number }) {
  const circle = useView("circle");
  const own = circle?.role;
  const theirs = circle?.members.find((member) => member.player === player)?.role;
  if (!own || !theirs) return null;
  const appoint = (role: Role) => act("circle_set_role", { player, role });
  return (
    <>
      <h3 class="heading">{text().role[theirs]}</h3>
      {own === "leader" && (
        <Button onPress={() => appoint(theirs === "elder" ? "member" : "elder")}>
          {theirs === "elder" ? text().demote : text().promote}
        </Button>
      )}
      {RANK[own] > RANK[theirs] && (
        <div class="buttons level">
          {own === "leader" && (
            <GraveButton deed="handOver" onConfirm={() => appoint("leader")}>
              <p>{text().handOverWarning}</p>
            </GraveButton>
          )}
          <GraveButton deed="expel" onConfirm={() => act("circle_expel", { player })}>
            <p>{text().expelWarning}</p>
          </GraveButton>
        </div>
      )}
    </>
  );
}
