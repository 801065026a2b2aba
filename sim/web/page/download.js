// One GET through `fetch`, handed to sim/web/shim/host.py piece by piece.

export class Download {
  /** The latest piece of the body. @type {Uint8Array} */
  piece = new Uint8Array();
  #abort = new AbortController();
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #body;

  /**
   * Gives the reply's status, or 0 if there is none. A browser never says why.
   * @param {string} url
   */
  async open(url) {
    try {
      // A shuffle and a draw are both GETs, so a cached reply would deal the same shoe again.
      const reply = await fetch(url, {
        cache: "no-store",
        credentials: "omit",
        signal: this.#abort.signal,
      });
      this.#body = reply.body?.getReader();
      return reply.status;
    } catch {
      return 0;
    }
  }

  /** Gives the size of the next piece: 0 at the end, and -1 if the reply broke off. */
  async next() {
    try {
      this.piece = (await this.#body?.read())?.value ?? new Uint8Array();
      return this.piece.length;
    } catch {
      return -1;
    }
  }

  close() {
    this.#abort.abort();
  }
}
