// The chip: MicroPython, running the firmware from power-on until it is switched off.
//
// The interpreter keeps its state in global variables and cannot be stopped, so each one gets a
// hidden frame. Removing the frame ends its timers and frees its memory.

/** @import { Backups } from "./backups.js" */
/** @import { Circuit } from "./circuit.js" */
/** @import { FileSystem } from "./flash.js" */
/** @import { Store } from "./store.js" */
import { Download } from "./download.js";
import { mountFlash, putFile } from "./flash.js";
import { site } from "./site.js";

/**
 * The part of MicroPython's JavaScript interface that is used here.
 * @typedef {object} Interpreter
 * @property {FileSystem} FS
 * @property {{HEAPU8: Uint8Array}} _module
 * @property {(name: string, module: object) => void} registerJsModule
 * @property {(name: string) => Shim} pyimport
 */

/**
 * The functions of gaps.py, start.py and backups.py in sim/web/shim.
 * @typedef {object} Shim
 * @property {() => void} fill
 * @property {(settings: string) => void} run
 * @property {(pin: number) => void} pin_changed
 * @property {(x: number, y: number) => void} finger_at
 * @property {() => void} finger_lifted
 * @property {(key: string) => void} key_typed
 * @property {(path: string) => string} describe_present
 * @property {(path: string) => string} describe_file
 */

/**
 * @typedef {object} Listener
 * @property {(line: string) => void} onLine For what the firmware prints.
 * @property {() => void} onRestart For when it asks to be started again.
 * @property {(error: unknown) => void} onCrash For an error that it could not show itself.
 */

const BACKUP_FILE = "/tmp/backup";
const BACKUP_HEAP_BYTES = 16 * site.backup_limit; // A load holds two backups, in several forms.

// What one chip leaves for the next, when the browser refuses to save it.
let locker = "";

export class Chip {
  #frame = document.createElement("iframe");
  #isOn = true;
  #isTouched = false;
  #circuit;
  #store;
  #listener;
  /** @type {Shim | undefined} */
  #start;

  /**
   * @param {Circuit} circuit
   * @param {Store} store
   * @param {Listener} listener
   */
  constructor(circuit, store, listener) {
    this.#circuit = circuit;
    this.#store = store;
    this.#listener = listener;
  }

  /**
   * @param {Promise<Uint8Array>} image The firmware's files.
   * @param {object} settings For the firmware's config.
   */
  async boot(image, settings) {
    const interpreter = await this.#load(image, {});
    if (!this.#isOn) return;
    mountFlash(interpreter.FS, this.#store);
    interpreter.registerJsModule("sim.web.shim.page", this.#pageModule(interpreter));
    interpreter.pyimport("sim.web.shim.gaps").fill();
    this.#start = interpreter.pyimport("sim.web.shim.start");
    this.#circuit.onEdge = (pin) => this.#start?.pin_changed(pin);
    this.#start.run(JSON.stringify(settings));
  }

  switchOff() {
    this.#isOn = false;
    this.#start = undefined;
    // The firmware may be what called this, so its frame stays until that call has returned.
    queueMicrotask(() => this.#frame.remove());
  }

  /**
   * A finger that landed before this chip started is left over, and the firmware never hears of it.
   * @param {"land" | "move" | "lift"} move
   * @param {[number, number]} point In the panel's pixels.
   */
  touch(move, point) {
    if (!this.#start || !(this.#isTouched || move === "land")) return;
    this.#isTouched = move !== "lift";
    if (this.#isTouched) this.#start.finger_at(...point);
    else this.#start.finger_lifted();
  }

  /** @param {string} key */
  type(key) {
    this.#start?.key_typed(key);
  }

  /**
   * In place of booting, runs the code that `punto backup` and `punto restore` use.
   * @param {Promise<Uint8Array>} image
   * @returns {Promise<Backups>}
   */
  async backups(image) {
    const { FS, pyimport } = await this.#load(image, { heapsize: BACKUP_HEAP_BYTES });
    const shim = pyimport("sim.web.shim.backups");
    return {
      present: () => {
        mountFlash(FS, this.#store);
        const present = JSON.parse(shim.describe_present(BACKUP_FILE));
        if (present.problem) return present;
        return { ...present, backup: new TextDecoder().decode(FS.readFile(BACKUP_FILE)) };
      },
      incoming: (bytes) => {
        putFile(FS, BACKUP_FILE, bytes);
        const { paths = [], ...incoming } = JSON.parse(shim.describe_file(BACKUP_FILE));
        const files = new Map();
        for (const [index, path] of paths.entries()) {
          files.set(path, FS.readFile(`${BACKUP_FILE}.${index}`));
        }
        return { ...incoming, files };
      },
    };
  }

  /**
   * A new interpreter, with the firmware's files in place.
   * @param {Promise<Uint8Array>} image
   * @param {{heapsize?: number}} options
   */
  async #load(image, options) {
    const [interpreter, packed] = await Promise.all([this.#loadInterpreter(options), image]);
    let offset = 0;
    for (const [path, size] of site.files) {
      putFile(interpreter.FS, path, packed.subarray(offset, offset + size));
      offset += size;
    }
    return interpreter;
  }

  /**
   * @param {{heapsize?: number}} options
   * @returns {Promise<Interpreter>}
   */
  async #loadInterpreter(options) {
    this.#frame.hidden = true;
    this.#frame.src = `${site.interpreter}/chip.html`;
    document.body.append(this.#frame);
    await new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    const inside = /** @type {Window & {loadMicroPython?: Function}} */ (this.#frame.contentWindow);
    if (!inside.loadMicroPython) throw new Error("MicroPython could not be downloaded.");
    const onCrash = this.#whileOn(this.#listener.onCrash);
    inside.addEventListener("error", (event) => {
      // A restart ends the firmware with SystemExit, which is no error for the console to show.
      if (!this.#isOn) event.preventDefault();
      onCrash(event.error);
    });
    inside.addEventListener("unhandledrejection", (event) => onCrash(event.reason));
    const onLine = this.#whileOn(this.#listener.onLine);
    return inside.loadMicroPython({ ...options, stdout: onLine, stderr: onLine });
  }

  /**
   * The module that sim/web/shim/page.pyi describes.
   * @param {Interpreter} interpreter
   */
  #pageModule(interpreter) {
    const circuit = this.#circuit;
    /** @type {(address: number, size: number) => Uint8Array} */
    const bytesAt = (address, size) => interpreter._module.HEAPU8.subarray(address, address + size);
    return {
      read_pin: circuit.read.bind(circuit),
      release_pin: circuit.release.bind(circuit),
      drive_pin: circuit.drive.bind(circuit),
      /** @type {(address: number, size: number) => void} */
      write_spi: (address, size) => circuit.writeSpi(bytesAt(address, size)),
      /** @type {(address: number, size: number) => void} */
      fill_at_random: (address, size) => bytesAt(address, size).set(randomBytes(size)),
      new_download: () => new Download(),
      /** @type {(download: Download, address: number) => void} */
      copy_piece: ({ piece }, address) => bytesAt(address, piece.length).set(piece),
      /** @type {(text: string) => void} */
      put_in_locker: (text) => {
        locker = text;
      },
      empty_locker: () => {
        // A change of board leaves nothing here. Handing the record over keeps NOT SAVED showing.
        const record = new TextDecoder().decode(this.#store.unsavedRecord() ?? undefined);
        const text = locker || record.slice(record.indexOf("\n") + 1);
        locker = "";
        return text;
      },
      restart: this.#whileOn(this.#listener.onRestart),
      crash: this.#whileOn(this.#listener.onCrash),
    };
  }

  /**
   * @template {unknown[]} Values
   * @param {(...values: Values) => void} call
   * @returns {(...values: Values) => void}
   */
  #whileOn(call) {
    return (...values) => {
      if (this.#isOn) call(...values);
    };
  }
}

/** @param {number} size */
function randomBytes(size) {
  return crypto.getRandomValues(new Uint8Array(size));
}
