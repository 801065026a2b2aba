// Which tab may play. Only that one writes the device's files.

import { FOLDER } from "./site.js";

const OWNER = `punto:${FOLDER}:owner`;
const WAS_PLAYING = `punto:${FOLDER}:was-playing`;
const PATIENCE_MS = 500; // How long a tab waits before it says that it is waiting.
const RELOAD_MS = 1000; // How long a waiting tab gives the one that was playing to come back.

export class Owner {
  #tab = String(Math.random());
  #onLost;
  #hasOwned = false;
  #hasLock = false;
  #isPlaying = false;
  #waiting = new AbortController();

  /** @param {() => void} onLost Called when another tab has taken the files over. */
  constructor(onLost) {
    this.#onLost = () => {
      this.#isPlaying = false;
      onLost();
    };
    addEventListener("storage", (event) => {
      if (event.key === OWNER && this.#isAnothers()) this.#onLost();
    });
    addEventListener("pagehide", () =>
      ifAllowed(() => sessionStorage.setItem(WAS_PLAYING, this.#isPlaying ? "yes" : "")),
    );
  }

  /**
   * Waits until no other tab is playing, or until `takeOver` is called.
   * @param {boolean} isReload If this tab was playing before that, it takes the game straight back.
   * @param {() => void} onBusy Called if there is a wait.
   */
  async own(isReload, onBusy) {
    if (isReload && ifAllowed(() => sessionStorage.getItem(WAS_PLAYING))) {
      await this.#lock({ steal: true });
    } else {
      await this.#waitForTurn(onBusy);
    }
    this.#hasOwned = this.#isPlaying = true;
    ifAllowed(() => {
      localStorage.removeItem(OWNER); // So that no other name stays there if this one is refused.
      localStorage.setItem(OWNER, this.#tab);
    });
  }

  takeOver() {
    this.#waiting.abort();
  }

  /** The lock keeps a second tab waiting. This stops a tab that has not yet heard that it lost. */
  require() {
    if (this.#isAnothers()) {
      this.#onLost();
      throw new Error("Another tab has the save.");
    }
  }

  /** @param {() => void} onBusy */
  async #waitForTurn(onBusy) {
    let hasWaited = false;
    const timer = setTimeout(() => {
      hasWaited = true;
      onBusy();
    }, PATIENCE_MS);
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    let gotLock;
    do {
      gotLock = await this.#lock({ signal });
      if (gotLock && hasWaited) await new Promise((resolve) => setTimeout(resolve, RELOAD_MS));
    } while (gotLock && !this.#hasLock);
    // Plain HTTP has no locks. A new tab then takes over, and one that has lost waits to be asked.
    if (!gotLock && this.#hasOwned && !signal.aborted) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    }
    if (!gotLock && signal.aborted) await this.#lock({ steal: true });
    clearTimeout(timer);
  }

  /**
   * Takes the site's lock until the page closes or another takes over. Says whether it could.
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #lock(options) {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(false);
      let wasGranted = false;
      const keep = () => {
        wasGranted = this.#hasLock = true;
        resolve(true);
        return new Promise(() => {});
      };
      navigator.locks.request(OWNER, options, keep).catch(() => {
        if (!wasGranted) return resolve(false);
        this.#hasLock = false;
        this.#onLost();
      });
    });
  }

  #isAnothers() {
    const owner = localStorage.getItem(OWNER);
    return owner !== null && owner !== this.#tab;
  }
}

/**
 * Gives undefined where the browser refuses its storage. The firmware finds that out when it saves.
 * @template T
 * @param {() => T} useStorage
 */
export function ifAllowed(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
