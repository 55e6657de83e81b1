/** Whether somebody has played in this browser, so that the form can open on signing in. */
import { recall, remember } from "../../base/state/memory.ts";

export const hasPlayed = (): boolean => recall("played") === "yes";

export const notePlayed = (played: boolean): void => remember("played", played ? "yes" : "no");
