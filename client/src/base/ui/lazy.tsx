/** Components whose code is fetched when they are first shown. */
import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { words } from "../i18n/words.ts";
import { Sheet } from "./sheet.tsx";
import { Empty, Loading } from "./states.tsx";

type Load<Props> = () => Promise<FunctionComponent<Props>>;
type Frame = (inside: ComponentChildren) => ComponentChildren;

/** `lazy(async () => (await import("./forge.tsx")).Forge)`. Nothing else may import that file. */
export function lazy<Props extends object>(load: Load<Props>, frame: Frame = (inside) => inside) {
  const state = signal<FunctionComponent<Props> | "awaited" | "failed">("awaited");
  let asked = false;
  async function fetchCode(): Promise<void> {
    asked = true;
    state.value = await load().catch(() => "failed" as const);
  }
  return (props: Props): ComponentChildren => {
    if (!asked) fetchCode();
    const Loaded = state.value;
    if (Loaded === "awaited") return frame(<Loading />);
    if (Loaded !== "failed") return <Loaded {...props} />;
    // A browser does not fetch a failed module again, and a server that was upgraded no longer has it.
    return frame(
      <Empty icon="horn" way={{ label: words().retry, go: () => location.reload() }}>
        {words().unreachable}
      </Empty>,
    );
  };
}

/** The same for a component that is a whole `Sheet`. */
export const lazySheet = <Props extends object>(load: Load<Props>) =>
  lazy(load, (inside) => (
    <Sheet title={words().loading} icon="hourglass">
      {inside}
    </Sheet>
  ));
