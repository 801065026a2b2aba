// The device's files in localStorage, one item each. Unlike a browser's other stores, it is
// written before the call returns, so the firmware never shows what is not yet saved.

import { FOLDER } from "./site.js";

const FILES = `punto:${FOLDER}:file:`;
const OWNER = `punto:${FOLDER}:owner`;
const PATIENCE_MS = 500; // After a reload, the old page may take a moment to let go.

export class Store {
  #tab = String(Math.random());
  #onLost;
  #hasOwned = false;
  #waiting = new AbortController();

  /** @param {() => void} onLost Called when another tab has taken the files over. */
  constructor(onLost) {
    this.#onLost = onLost;
    addEventListener("storage", (event) => {
      if (event.key === OWNER && this.#isAnothers()) onLost();
    });
  }

  /**
   * Waits until no other tab is playing, or until `takeOver` is called.
   * @param {() => void} onBusy Called if that is not at once.
   */
  async own(onBusy) {
    const timer = setTimeout(onBusy, PATIENCE_MS);
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    const isLocked = await this.#lock({ signal });
    // Plain HTTP has no locks. A new tab then takes over, and one that has lost waits to be asked.
    if (!isLocked && this.#hasOwned && !signal.aborted) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    }
    if (signal.aborted) await this.#lock({ steal: true });
    clearTimeout(timer);
    this.#hasOwned = true;
    try {
      localStorage.removeItem(OWNER); // So that no other name stays there if this one is refused.
      localStorage.setItem(OWNER, this.#tab);
    } catch {
      // Storage is refused, as the firmware will find when it saves.
    }
  }

  takeOver() {
    this.#waiting.abort();
  }

  /** Every file, by its path. None if storage is refused. */
  files() {
    /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
    const files = new Map();
    try {
      for (const [key, text] of Object.entries(localStorage)) {
        if (key.startsWith(FILES)) files.set(key.slice(FILES.length), toBytes(text));
      }
    } catch {
      // As in `own`.
    }
    return files;
  }

  /**
   * Throws if the browser refuses.
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    this.#requireOwnership();
    localStorage.setItem(FILES + path, toText(bytes));
  }

  /** @param {string} path */
  remove(path) {
    this.#requireOwnership();
    localStorage.removeItem(FILES + path);
  }

  /**
   * Takes the site's lock until the page closes or another takes over. Says whether it could.
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #lock(options) {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(false);
      let isHeld = false;
      const keep = () => {
        isHeld = true;
        resolve(true);
        return new Promise(() => {});
      };
      navigator.locks
        .request(OWNER, options, keep)
        .catch(() => (isHeld ? this.#onLost() : resolve(false)));
    });
  }

  /** The lock keeps a second tab waiting. This stops a tab that has not yet heard that it lost. */
  #requireOwnership() {
    if (this.#isAnothers()) {
      this.#onLost();
      throw new Error("Another tab has the save.");
    }
  }

  #isAnothers() {
    const owner = localStorage.getItem(OWNER);
    return owner !== null && owner !== this.#tab;
  }
}

/** One character for each byte. @param {Uint8Array} bytes */
function toText(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} text */
function toBytes(text) {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
