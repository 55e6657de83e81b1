import { words } from "../../base/i18n/words.ts";
import { Button } from "../../base/ui/button.tsx";
import { lazy } from "../../base/ui/lazy.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { mapText } from "../words/map.ts";

const RealmChart = lazy(async () => (await import("./realm-chart.tsx")).RealmChart);

export function RealmPopup({ onClose }: { onClose: () => void }) {
  const buttons = (close: () => void) => <Button onPress={close}>{words().close}</Button>;
  return (
    <Popup title={mapText().realm} buttons={buttons} onClose={onClose} light>
      <RealmChart onLeave={onClose} />
    </Popup>
  );
}
