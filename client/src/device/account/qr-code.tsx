import "./account.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../base/api/http.ts";
import { text } from "./text.ts";

interface Qr {
  readonly size: number;
  readonly squares: string;
}

const MARGIN = 4;

function pathOf({ size, squares }: Qr): string {
  return [...squares]
    .map((dark, at) => (dark === "1" ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ""))
    .join("");
}

/** It only spares some typing, so a failure leaves it blank. */
export function QrCode({ link }: { link: string }) {
  const [qr, setQr] = useState<Qr & { link: string }>();
  useEffect(() => {
    request<Qr>({ path: "qr", body: { text: link } }).then(
      (reply) => setQr({ ...reply, link }),
      () => {},
    );
  }, [link]);
  const side = (qr?.size ?? 0) + 2 * MARGIN;
  return (
    <svg class="qr-code" role="img" aria-label={text().qr} viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}>
      {qr?.link === link && <path d={pathOf(qr)} />}
    </svg>
  );
}
