/** The game on a server. */
import "./shell/styles.css";
import { httpTransport } from "./base/api/http-transport.ts";
import { start } from "./shell/start.tsx";

start(httpTransport);
