import type { Report } from "../../base/api/types.ts";
import { useView } from "../../base/state/request.ts";

/** Undefined while it loads; null if it is no longer kept. */
export function useReport(id: number): Report | null | undefined {
  const reports = useView("reports", { query: { before: id + 1, limit: 1 } }).reply?.reports;
  return reports && (reports.find((each) => each.id === id) ?? null);
}
