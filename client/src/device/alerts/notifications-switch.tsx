import { useEffect } from "preact/hooks";
import { Switch } from "../../base/ui/switch.tsx";
import { notificationsAreOn, permission, recheckPermission, turnNotifications } from "./notifications.ts";
import { isPushed } from "./push.ts";
import { text } from "./text.ts";

export function NotificationsSwitch() {
  useEffect(() => {
    recheckPermission();
    addEventListener("focus", recheckPermission);
    return () => removeEventListener("focus", recheckPermission);
  }, []);
  const leave = permission.value;
  return (
    <Switch
      name={text().notifications}
      about={isPushed.value === false ? text().tabOnly : text().about}
      reason={leave === "granted" || leave === "default" ? undefined : text()[leave]}
      on={notificationsAreOn()}
      onChange={turnNotifications}
    />
  );
}
