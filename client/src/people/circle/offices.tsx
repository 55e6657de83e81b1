import type { Role } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { GraveButton } from "./grave-button.tsx";
import { text } from "./text.ts";

/** A Circle-mate's role, and what the player's own lets them do about it. */
export function Offices({ player }: { player: number }) {
  const mate = useView("circle").reply?.members.find((member) => member.player === player);
  if (!mate) return null;
  const { role: theirs, powers = [] } = mate;
  const appoints = powers.includes("set_role");
  const appoint = (role: Role) => act("circle_set_role", { player, role });
  return (
    <>
      <h3 class="heading">{text().role[theirs]}</h3>
      {appoints && (
        <Button onPress={() => appoint(theirs === "elder" ? "member" : "elder")}>
          {theirs === "elder" ? text().demote : text().promote}
        </Button>
      )}
      {powers.length > 0 && (
        <div class="buttons level">
          {appoints && (
            <GraveButton deed="handOver" onConfirm={() => appoint("leader")}>
              <p>{text().handOverWarning}</p>
            </GraveButton>
          )}
          {powers.includes("expel") && (
            <GraveButton deed="expel" onConfirm={() => act("circle_expel", { player })}>
              <p>{text().expelWarning}</p>
            </GraveButton>
          )}
        </div>
      )}
    </>
  );
}
