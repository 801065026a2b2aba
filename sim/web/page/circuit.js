// What is wired to the chip's pins: the panel, the buzzer, and the buttons.

/** @import { Board } from "./site.js" */
/** @import { Speaker } from "./speaker.js" */
import { Panel } from "./panel.js";

export class Circuit {
  /** Told the number of an input pin whose level has changed. @type {(pin: number) => void} */
  onEdge = () => {};
  #panel;
  #speaker;
  /** By pin, from 0 for low to 1 for high. @type {Map<number, number>} */
  #levels = new Map();

  /**
   * @param {Board} board
   * @param {HTMLCanvasElement} canvas
   * @param {Speaker} speaker
   */
  constructor(board, canvas, speaker) {
    this.board = board;
    this.#panel = new Panel(canvas, board.glass);
    this.#panel.setBacklight(1);
    this.#speaker = speaker;
    for (const button of Object.keys(board.buttons)) this.press(button, false);
  }

  /** @param {number} pin */
  read(pin) {
    return this.#levels.get(pin) ?? 0;
  }

  /**
   * @param {number} pin
   * @param {number} duty The share of the time that the pin is high.
   * @param {number} hertz Its frequency, if it pulses.
   */
  drive(pin, duty, hertz = 0) {
    this.#levels.set(pin, duty);
    if (pin === this.board.wires.backlight) this.#panel.setBacklight(duty);
    if (pin === this.board.wires.buzzer) this.#speaker.play(duty > 0 ? hertz : 0);
  }

  /**
   * The chip has made this pin an input. Some panels then pull their reset line up.
   * @param {number} pin
   */
  release(pin) {
    const { wires, glass } = this.board;
    if (pin === wires.rst) this.#levels.set(pin, glass.pulls_reset_up ? 1 : 0);
  }

  /** @param {Uint8Array} bytes */
  writeSpi(bytes) {
    const { cs, dc } = this.board.wires;
    if (!this.read(cs)) this.#panel.receive(bytes, !this.read(dc));
  }

  /**
   * @param {string} button
   * @param {boolean} isDown
   */
  press(button, isDown) {
    const { pin, closes_to } = this.board.buttons[button];
    this.#levels.set(pin, isDown ? closes_to : 1 - closes_to);
    this.onEdge(pin);
  }
}
