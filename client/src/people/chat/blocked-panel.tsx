import { act } from "../../base/commands/act.ts";
import { wayBack } from "../../base/state/panel.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Person } from "../person/person.tsx";
import { text as playerText } from "../person/text.ts";
import { text } from "./text.ts";

export function BlockedPanel() {
  const players = useView("blocked").reply?.players;
  return (
    <Sheet title={text().blocked} icon="hush" onBack={wayBack()}>
      {players?.length ? (
        <ul class="entries roll">
          {players.map(({ player, name }) => (
            <li key={player} class="plate with-button">
              <Person player={player} name={name} />
              <Button onPress={() => act("unblock", { player })}>{playerText().unblock}</Button>
            </li>
          ))}
        </ul>
      ) : players ? (
        <Empty icon="hush">{text().nobodyBlocked}</Empty>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
