/** Counts that the player has set and the server has yet to confirm, so that a slider answers at once. */
import { signal } from "@preact/signals";
import { JOBS, type Job } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { city, snapshot } from "../../base/state/realm.ts";

/** A drag or a run of taps becomes one command. */
const SETTLE_MS = 250;

const drafts = signal<Partial<Record<Job, number>>>({});
let settling: ReturnType<typeof setTimeout> | undefined;

export const draftedWorkers = (job: Job): number => drafts.value[job] ?? city().jobs[job].workers;

export const draftedChange = (job: Job): number => draftedWorkers(job) - city().jobs[job].workers;

/** How many of the idle the drafts take; negative if they let people go. */
export const draftedHires = (): number => JOBS.reduce((sum, job) => sum + draftedChange(job), 0);

export const sendDrafts = coalesce(async () => {
  clearTimeout(settling);
  // Jobs that let people go come first, or the jobs that want those people would find nobody.
  const jobs = snapshot.peek() ? [...JOBS].sort((a, b) => draftedChange(a) - draftedChange(b)) : JOBS;
  for (const job of jobs) {
    const count = drafts.peek()[job];
    if (count === undefined) continue;
    if (snapshot.peek()) await act("set_workers", { job, count });
    if (drafts.peek()[job] === count) drafts.value = { ...drafts.peek(), [job]: undefined };
  }
});

export function draft(job: Job, count: number): void {
  drafts.value = { ...drafts.peek(), [job]: count };
  clearTimeout(settling);
  settling = setTimeout(sendDrafts, SETTLE_MS);
}
