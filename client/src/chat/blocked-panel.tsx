import { Person } from "../player/person.tsx";
import { text as playerText } from "../player/text.ts";
import { act } from "../state/act.ts";
import { wayBack } from "../state/panel.ts";
import { useView } from "../state/request.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Empty, Loading } from "../ui/states.tsx";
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
