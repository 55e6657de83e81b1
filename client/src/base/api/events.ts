import { type StreamListener, transport } from "./transport.ts";

/** Keeps the player's event stream open until the returned function is called. */
export const openStream = (listener: StreamListener): (() => void) => transport().listen(listener);
