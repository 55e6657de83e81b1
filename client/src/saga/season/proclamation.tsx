import { openPanel } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { type Season, turnOf } from "./acts.ts";
import { SCENES } from "./pictures.ts";
import { text } from "./text.ts";

export function Proclamation({ season, onClose }: { season: Season; onClose: () => void }) {
  const turn = turnOf(season);
  const isOver = season.act === "over";
  function follow(close: () => void): void {
    close();
    openPanel({ kind: isOver ? "chronicle" : "season" });
  }
  const buttons = (close: () => void) => (
    <>
      <Button onPress={close}>{text().later}</Button>
      <Button tone="go" onPress={() => follow(close)}>
        {isOver ? text().lastPage : text().look}
      </Button>
    </>
  );
  return (
    <Popup
      title={turn === "peace" ? text().season(season.number) : text().name[turn]}
      buttons={buttons}
      onClose={onClose}
    >
      <div class="miniature">
        <Vista {...SCENES[turn]()} />
      </div>
      <p>{text().tale[turn]}</p>
    </Popup>
  );
}
