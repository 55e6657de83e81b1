import { useLayoutEffect, useState } from "preact/hooks";
/** Whether a media query holds, kept current. */
export function useMedia(query: string): boolean {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    const ask = () => setHolds(media.matches);
    ask();
    media.addEventListener("change", ask);
    return () => media.removeEventListener("change", ask);
  }, [query]);
  return holds;
}
