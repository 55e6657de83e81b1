import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { installation } from "./register.ts";
import { text } from "./text.ts";

async function install(): Promise<void> {
  const offer = installation.peek();
  // An offer can be taken up only once.
  installation.value = null;
  await offer?.prompt();
}

export function InstallButton() {
  if (!installation.value) return null;
  return (
    <Button tone="go" onPress={install}>
      <Icon name="town" />
      {text().install}
    </Button>
  );
}
