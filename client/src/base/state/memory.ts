/** What this browser remembers between visits. Where storage is blocked, it remembers nothing. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`bogatyri.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`bogatyri.${key}`, value);
  } catch {
    // The caller's own copy lasts as long as the page.
  }
}
