import { get } from "./http.ts";
import type { ViewName, ViewQuery, ViewReply } from "./types.ts";

export function fetchView<Name extends ViewName>(
  name: Name,
  query?: ViewQuery<Name>,
): Promise<ViewReply<Name>> {
  const search = new URLSearchParams(Object.entries(query ?? {}).map(([key, value]) => [key, String(value)]));
  return get(query ? `views/${name}?${search}` : `views/${name}`);
}
