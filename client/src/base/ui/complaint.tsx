/** Why a form was not taken. Nothing without words. */
export function Complaint({ words }: { words: string | undefined }) {
  return words ? (
    <p class="callout bad" role="alert">
      {words}
    </p>
  ) : null;
}
