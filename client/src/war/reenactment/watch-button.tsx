import { useState } from "preact/hooks";
import type { Battle, MarchReport } from "../../base/api/types.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { lazy } from "../../base/ui/lazy.tsx";
import { text } from "../words/reports.ts";

const Reenactment = lazy(async () => (await import("./reenactment.tsx")).Reenactment);

export function WatchButton({ report, battle }: { report: MarchReport; battle: Battle }) {
  const [watching, setWatching] = useState(false);
  return (
    <>
      <Button guide="watch" onPress={() => setWatching(true)}>
        <Icon name="war" /> {text().watch}
      </Button>
      {watching && <Reenactment report={report} battle={battle} onClose={() => setWatching(false)} />}
    </>
  );
}
