// The device's files in localStorage, one item each. Unlike a browser's other stores, it is
// written before the call returns, so the firmware never shows what is not yet saved.
//
// A change that the browser refuses waits here in memory. So a download or a change of board has
// the game as it is on screen, even while the header says NOT SAVED.

/** @import { Owner } from "./owner.js" */
import { ifAllowed } from "./owner.js";
import { FOLDER } from "./site.js";

/** @typedef {{summary: string, backup: string}} Replaced A game that Load save replaced. */

export const RECORD = "saves/state"; // docs/saves.md describes it.

const FILES = `punto:${FOLDER}:file:`;
const REPLACED = `punto:${FOLDER}:replaced`;
const MOST_REPLACED = 3;
const SET_ASIDE = "saves/damaged-"; // Punto never deletes these.

export class Store {
  #owner;
  /** Oldest change first. A file with no bytes is to go. @type {Map<string, Uint8Array | null>} */
  #unsaved = new Map();

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** Every file, by its path. */
  files() {
    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    for (const [key, text] of itemsUnder(FILES)) files.set(key.slice(FILES.length), toBytes(text));
    for (const [path, bytes] of this.#unsaved) {
      if (bytes) files.set(path, bytes);
      else files.delete(path);
    }
    return files;
  }

  /** The record, if the browser has refused its latest form. */
  unsavedRecord() {
    return this.#unsaved.get(RECORD);
  }

  /** For a tab that has lost the game to another. */
  dropUnsaved() {
    this.#unsaved.clear();
  }

  /**
   * Notes a change for the next `flush`.
   * @param {string} path
   * @param {Uint8Array | null} bytes With none, the file goes.
   */
  change(path, bytes) {
    this.#unsaved.delete(path); // This moves it to the end of the queue.
    this.#unsaved.set(path, bytes);
  }

  /** Throws if the browser refuses. Files go last, so one that is renamed is never missing. */
  flush() {
    this.#owner.require();
    for (const [path, bytes] of this.#unsaved) {
      if (!bytes) continue;
      localStorage.setItem(FILES + path, toText(bytes));
      this.#unsaved.delete(path);
    }
    for (const path of this.#unsaved.keys()) this.remove(path);
  }

  /**
   * Frees a file's room at once. Throws if the browser refuses.
   * @param {string} path
   */
  remove(path) {
    this.#owner.require();
    localStorage.removeItem(FILES + path);
    this.#unsaved.delete(path);
  }

  /** The latest first. @returns {Replaced[]} */
  replaced() {
    return ifAllowed(() => JSON.parse(localStorage.getItem(REPLACED) ?? "[]")) ?? [];
  }

  /**
   * Puts these files in place of the save and the journals. Throws, with nothing changed, if the
   * browser refuses.
   * @param {Map<string, Uint8Array>} files
   * @param {Replaced | undefined} old The game to keep, if there is one.
   */
  restore(files, old) {
    this.#owner.require();
    const isReplaced = (/** @type {string} */ key) =>
      key.startsWith(`${FILES}saves/`) && !key.startsWith(FILES + SET_ASIDE);
    const before = [
      ...itemsUnder(FILES).filter(([key]) => isReplaced(key)),
      ...itemsUnder(REPLACED),
    ];
    /** @type {[string, string][]} */
    const incoming = [...files].map(([path, bytes]) => [FILES + path, toText(bytes)]);
    const kept = [
      ...(old ? [{ summary: old.summary, backup: old.backup }] : []),
      ...this.replaced(),
    ];
    for (let count = MOST_REPLACED; ; count--) {
      try {
        swap(before, [...incoming, [REPLACED, JSON.stringify(kept.slice(0, count))]]);
        break;
      } catch (error) {
        if (count === 1) throw error; // Earlier games give way for room, but never the latest.
      }
    }
    this.dropUnsaved();
  }
}

/**
 * Replaces some items with others, or puts them back and throws.
 * @param {[string, string][]} before
 * @param {[string, string][]} after
 */
function swap(before, after) {
  try {
    for (const [key] of before) localStorage.removeItem(key);
    for (const [key, text] of after) localStorage.setItem(key, text);
  } catch (error) {
    for (const [key] of after) localStorage.removeItem(key);
    for (const [key, text] of before) localStorage.setItem(key, text);
    throw error;
  }
}

/**
 * @param {string} prefix
 * @returns {[string, string][]}
 */
function itemsUnder(prefix) {
  const items = ifAllowed(() => Object.entries(localStorage)) ?? [];
  return items.filter(([key]) => key.startsWith(prefix));
}

/** One character for each byte. @param {Uint8Array} bytes */
function toText(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} text */
function toBytes(text) {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
