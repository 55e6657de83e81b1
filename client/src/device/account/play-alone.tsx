import { text } from "./text.ts";

/** Leads to the solo game, on a server that was built with it. */
export function PlayAlone() {
  const address = document.querySelector<HTMLMetaElement>("meta[name=solo]")?.content;
  return address ? (
    <a class="button" href={address}>
      {text().playAlone}
    </a>
  ) : null;
}
