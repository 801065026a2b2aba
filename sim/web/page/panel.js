// The panel's controller and its glass: the driver's SPI bytes go in, and a picture comes out.
// sim/hardware/panel.py is the strict model. This one forgives a command that comes too early.

/** @import { Glass } from "./site.js" */

const SWRESET = 0x01;
const SLPIN = 0x10;
const SLPOUT = 0x11;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;
const LCMCTRL = 0xc0;

// The bits of MADCTL, and the one of an ST7789's LCMCTRL that reverses the meaning of BGR.
const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const SWAP_AXES = 0x20;
const BGR = 0x08;
const FLIPS_BGR = 0x20;

const COLOURS = canvasColours(0, 2);
const SWAPPED_COLOURS = canvasColours(2, 0);

export class Panel {
  #canvas;
  #glass;
  #memory;
  #places;
  #picture;
  /** The bytes that last followed each command. @type {Record<number, number[]>} */
  #settings = { [MADCTL]: [0], [LCMCTRL]: [0x2c] };
  #command = 0;
  #pixelsWritten = 0;
  #isAwake = false;
  #isOn = false;
  #isInverted = false;
  #isStale = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Glass} glass
   */
  constructor(canvas, glass) {
    this.#canvas = canvas;
    this.#glass = glass;
    this.#memory = new Uint16Array(glass.memory[0] * glass.memory[1]);
    this.#places = placesInMemory(glass);
    this.#picture = new ImageData(...glass.size);
    [canvas.width, canvas.height] = glass.size;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {boolean} isCommand
   */
  receive(bytes, isCommand) {
    if (isCommand) {
      for (const command of bytes) this.#begin(command);
    } else if (this.#command === RAMWR) {
      this.#writePixels(bytes);
    } else {
      this.#settings[this.#command]?.push(...bytes);
    }
    if (!this.#isStale) {
      this.#isStale = true;
      requestAnimationFrame(() => this.#paint());
    }
  }

  /** @param {number} duty From 0 to 1. The eye sees a dim light as brighter than it is. */
  setBacklight(duty) {
    this.#canvas.style.opacity = String(duty ** 0.45);
  }

  /** @param {number} command */
  #begin(command) {
    this.#command = command;
    this.#settings[command] = [];
    this.#pixelsWritten = 0;
    if (command === SWRESET) this.#isAwake = this.#isOn = this.#isInverted = false;
    if (command === SLPIN || command === SLPOUT) this.#isAwake = command === SLPOUT;
    if (command === DISPOFF || command === DISPON) this.#isOn = command === DISPON;
    if (command === INVOFF || command === INVON) this.#isInverted = command === INVON;
  }

  /** @param {Uint8Array} bytes Whole RGB565 pixels, high byte first. */
  #writePixels(bytes) {
    const [columns, rows] = this.#glass.memory;
    const [order] = this.#settings[MADCTL];
    const [left, width] = span(this.#settings[CASET]);
    const [top, height] = span(this.#settings[RASET]);
    for (let at = 0; at < bytes.length; at += 2) {
      const x = left + (this.#pixelsWritten % width);
      const y = top + (Math.floor(this.#pixelsWritten / width) % height);
      this.#pixelsWritten += 1;
      let column = order & SWAP_AXES ? y : x;
      let row = order & SWAP_AXES ? x : y;
      if (column >= columns || row >= rows) continue;
      if (order & MIRROR_COLUMNS) column = columns - 1 - column;
      if (order & MIRROR_ROWS) row = rows - 1 - row;
      this.#memory[row * columns + column] = (bytes[at] << 8) | bytes[at + 1];
    }
  }

  #paint() {
    this.#isStale = false;
    const pixels = new Uint32Array(this.#picture.data.buffer);
    const colours = this.#sendsBgr() === this.#glass.is_bgr ? COLOURS : SWAPPED_COLOURS;
    const inversion = this.#isInverted === this.#glass.needs_inversion ? 0 : 0xffff;
    if (this.#isAwake && this.#isOn) {
      const [memory, places] = [this.#memory, this.#places];
      for (let at = 0; at < pixels.length; at++) {
        pixels[at] = colours[memory[places[at]] ^ inversion];
      }
    } else {
      pixels.fill(colours[0]);
    }
    this.#canvas.getContext("2d")?.putImageData(this.#picture, 0, 0);
  }

  #sendsBgr() {
    const isFlipped = this.#glass.controller === "st7789" && this.#settings[LCMCTRL][0] & FLIPS_BGR;
    return Boolean(this.#settings[MADCTL][0] & BGR) !== Boolean(isFlipped);
  }
}

/**
 * For each RGB565 word, the four bytes of its pixel on a canvas.
 * @param {number} first Which of those bytes takes the word's first five bits.
 * @param {number} last Which takes its last five.
 */
function canvasColours(first, last) {
  const bytes = new Uint8Array(4 * 0x10000).fill(255);
  for (let word = 0; word < 0x10000; word++) {
    bytes[4 * word + first] = ((word >> 11) * 255) / 31;
    bytes[4 * word + 1] = (((word >> 5) & 63) * 255) / 63;
    bytes[4 * word + last] = ((word & 31) * 255) / 31;
  }
  return new Uint32Array(bytes.buffer);
}

/**
 * The start and the length of a window, from the four bytes of its first and last address.
 * @param {number[]} bytes
 */
function span(bytes) {
  const start = (bytes[0] << 8) | bytes[1];
  const end = (bytes[2] << 8) | bytes[3];
  return [start, end - start + 1];
}

/**
 * For each pixel of the picture, as the board is held, where the controller keeps it.
 * @param {Glass} glass
 */
function placesInMemory(glass) {
  const [left, top, width, height] = glass.visible;
  const places = new Uint32Array(width * height);
  const [pictureWidth] = glass.size;
  /** @type {((across: number, row: number) => number)[]} */
  const byQuarterTurns = [
    (across, row) => row * pictureWidth + across,
    (across, row) => (width - 1 - across) * pictureWidth + row,
    (across, row) => (height - 1 - row) * pictureWidth + width - 1 - across,
    (across, row) => across * pictureWidth + height - 1 - row,
  ];
  const pixelAt = byQuarterTurns[(glass.quarter_turns + 4) % 4];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const across = glass.is_mirrored ? width - 1 - column : column;
      places[pixelAt(across, row)] = (top + row) * glass.memory[0] + left + column;
    }
  }
  return places;
}
