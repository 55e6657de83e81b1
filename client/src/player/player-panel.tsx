import { useView } from "../state/use-view.ts";
import { Sheet } from "../ui/sheet.tsx";

export function PlayerPanel({ player }: { player: number }) {
  const town = useView("player", { query: { player } });
  return (
    <Sheet title={town?.name ?? ""} icon="bogatyr">
      <bdi>{town?.circle_name}</bdi>
    </Sheet>
  );
}
