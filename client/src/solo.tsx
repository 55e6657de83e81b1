/** The game played alone, with the rules in a worker. `make solo` builds this in place of main.tsx. */
import "./shell/styles.css";
import { install } from "./base/features/registry.tsx";
import { playsAlone } from "./base/state/session.ts";
import { solo } from "./device/solo/feature.ts";
import { SoloGate } from "./device/solo/gate.tsx";
import { soloTransport } from "./device/solo/transport.ts";
import { start } from "./shell/start.tsx";

/** The build writes it in. */
declare const RULES_WORKER: string;

playsAlone.value = true;
install([solo]);
start(soloTransport(new Worker(RULES_WORKER)), SoloGate);
