// The chip: MicroPython, running the firmware from power-on until it is switched off.
//
// The interpreter keeps its state in global variables and cannot be stopped, so each one gets a
// hidden frame. Removing the frame ends its timers and frees its memory.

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
 * The functions of gaps.py and start.py in sim/web/shim.
 * @typedef {object} Shim
 * @property {() => void} fill
 * @property {(settings: string) => void} run
 * @property {(pin: number) => void} pin_changed
 * @property {(key: string) => void} key_typed
 * @property {(path: string) => string} problem_with_save
 */

/**
 * @typedef {object} Listener
 * @property {(line: string) => void} onLine For what the firmware prints.
 * @property {() => void} onRestart For when it asks to be started again.
 * @property {(error: unknown) => void} onCrash For an error that it could not show itself.
 */

// What one chip leaves for the next, when the browser refuses to save it.
let locker = "";

export class Chip {
  #frame = document.createElement("iframe");
  #isOn = true;
  #circuit;
  #store;
  #listener;
  /** @type {{interpreter: Interpreter, start: Shim} | undefined} */
  #running;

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
    const [interpreter, packed] = await Promise.all([this.#loadInterpreter(), image]);
    if (!this.#isOn) return;
    let offset = 0;
    for (const [path, size] of site.files) {
      putFile(interpreter.FS, path, packed.subarray(offset, offset + size));
      offset += size;
    }
    mountFlash(interpreter.FS, this.#store);
    interpreter.registerJsModule("sim.web.shim.page", this.#pageModule(interpreter));
    interpreter.pyimport("sim.web.shim.gaps").fill();
    const start = interpreter.pyimport("sim.web.shim.start");
    this.#running = { interpreter, start };
    this.#circuit.onEdge = (pin) => this.#running?.start.pin_changed(pin);
    start.run(JSON.stringify(settings));
  }

  switchOff() {
    this.#isOn = false;
    this.#running = undefined;
    // The firmware may be what called this, so its frame stays until that call has returned.
    queueMicrotask(() => this.#frame.remove());
  }

  /** @param {string} key */
  type(key) {
    this.#running?.start.key_typed(key);
  }

  /**
   * Why the firmware would not read these bytes as a save, or "" if it would.
   * @param {Uint8Array} bytes
   */
  problemWithSave(bytes) {
    if (!this.#running) return "Punto is not running in this tab";
    const path = "/tmp/save";
    putFile(this.#running.interpreter.FS, path, bytes);
    return this.#running.start.problem_with_save(path);
  }

  /** @returns {Promise<Interpreter>} */
  async #loadInterpreter() {
    this.#frame.hidden = true;
    this.#frame.src = `${site.interpreter}/chip.html`;
    document.body.append(this.#frame);
    await new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    const inside = /** @type {Window & {loadMicroPython?: Function}} */ (this.#frame.contentWindow);
    if (!inside.loadMicroPython) throw new Error("MicroPython could not be downloaded.");
    const onCrash = this.#whileOn(this.#listener.onCrash);
    inside.addEventListener("error", (event) => onCrash(event.error));
    inside.addEventListener("unhandledrejection", (event) => onCrash(event.reason));
    const onLine = this.#whileOn(this.#listener.onLine);
    return inside.loadMicroPython({ stdout: onLine, stderr: onLine });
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
      read_touch: circuit.readTouch.bind(circuit),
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
        const text = locker;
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
