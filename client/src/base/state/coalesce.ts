/**
 * Runs `task` one at a time. Calls made during a run share the one run that follows it, so each
 * caller's promise stands for a run that began after the call.
 */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting: Promise<void> | null = null;
  const start = () => {
    waiting = null;
    return task();
  };
  return () => {
    if (!waiting) {
      waiting = last.then(start, start);
      last = waiting;
    }
    return waiting;
  };
}
