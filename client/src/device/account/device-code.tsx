import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api/http.ts";
import { report } from "../../base/commands/act.ts";
import { Button } from "../../base/ui/button.tsx";
import { codeLink } from "./code-link.ts";
import { QrCode } from "./qr-code.tsx";
import { text } from "./text.ts";

interface Issued {
  readonly code: string;
  readonly seconds: number;
}

/** Lets another device in with no password. */
export function DeviceCode() {
  const [issued, setIssued] = useState<Issued>();
  useEffect(() => {
    const timer = issued && setTimeout(() => setIssued(undefined), issued.seconds * 1000);
    return () => clearTimeout(timer);
  }, [issued]);
  if (!issued) {
    return (
      <Button
        tone="go"
        guide="device-code"
        onPress={() => post<Issued>("account/device_code", {}).then(setIssued, report)}
      >
        {text().letIn}
      </Button>
    );
  }
  return (
    <div class="plate stack">
      <QrCode link={codeLink(issued.code)} />
      <p class="device-code evident">{issued.code}</p>
      <p class="aside">{text().codeHelp}</p>
    </div>
  );
}
