/** Holds a room's messages back until all that they tell of is stored. They keep their order. */
export class Outbox {
  readonly #write: () => Promise<void>;
  readonly #onFailure: (error: unknown) => void;
  readonly #waiting: (() => void)[] = [];
  #hasChanged = false;
  /** After a failed write this stays set, so nothing more is ever sent. */
  #writing: Promise<void> | null = null;

  constructor(write: () => Promise<void>, onFailure: (error: unknown) => void) {
    this.#write = write;
    this.#onFailure = onFailure;
  }

  /** Resolves when what has changed so far is stored, or cannot be. */
  get settled(): Promise<void> {
    return this.#writing ?? Promise.resolve();
  }

  /** Call it before posting any message about the change. */
  changed(): void {
    this.#hasChanged = true;
    // The write begins once the caller has made the whole of its change.
    this.#writing ??= Promise.resolve()
      .then(() => this.#drain())
      .catch(this.#onFailure);
  }

  post(send: () => void): void {
    if (this.#writing) this.#waiting.push(send);
    else send();
  }

  async #drain(): Promise<void> {
    while (this.#hasChanged || this.#waiting.length > 0) {
      const ready = this.#waiting.splice(0);
      const hasChanged = this.#hasChanged;
      this.#hasChanged = false;
      if (hasChanged) await this.#write();
      for (const send of ready) send();
    }
    this.#writing = null;
  }
}
