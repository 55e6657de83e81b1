import { backoff } from "../api/http.ts";

/**
 * Runs one errand at a time and rests between them, so that no gesture floods the server. Replies
 * therefore come in the order of asking, and an old one never lands on a newer.
 */
export class Courier {
  private next: (() => Promise<void>) | null = null;
  private busy = false;
  private failures = 0;
  private dismissed = false;

  /** `restMs` is the least time from one errand's end to the next one's start. */
  constructor(private readonly restMs: number) {}

  /** Takes the place of any errand that has not started. One that fails is run again, until it is replaced. */
  send(errand: () => Promise<void>): void {
    this.next = errand;
    if (!this.busy) this.run();
  }

  dismiss(): void {
    this.dismissed = true;
  }

  private async run(): Promise<void> {
    this.busy = true;
    while (this.next && !this.dismissed) {
      const errand = this.next;
      this.next = null;
      try {
        await errand();
        this.failures = 0;
      } catch {
        this.failures++;
        this.next ??= errand;
      }
      const rest = this.failures > 0 ? backoff(this.failures) : this.restMs;
      await new Promise((wake) => setTimeout(wake, rest));
    }
    this.busy = false;
  }
}
