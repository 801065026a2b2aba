// The three buttons, pressed by touch, mouse or key, and the keys that are typed.

import { play, STEPS_OF_A_MOVE } from "./moves.js";
import { BUTTONS, element } from "./site.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowUp: "top", ArrowRight: "center", Enter: "center", ArrowDown: "bottom" };

const ERASING_KEYS = ["Backspace", "Delete"];

const STEPS_OF_A_HOLD = 140;

const CLICK_FOLLOWS_WITHIN_MS = 500;

export class Controls {
  #press;
  /** Which button each finger or key is holding down. @type {Map<number | string, string>} */
  #held = new Map();
  #pointerUpAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {(button: string, isDown: boolean) => void} press
   * @param {(key: string) => void} type For the keys that a board takes on its serial console.
   */
  constructor(press, type) {
    this.#press = press;
    for (const button of BUTTONS) this.#listenTo(button);
    const handheld = element("handheld", HTMLElement);
    handheld.addEventListener("contextmenu", (event) => event.preventDefault());

    addEventListener("pointerup", (event) => this.#liftPointer(event));
    addEventListener("pointercancel", (event) => this.#liftPointer(event));
    addEventListener("keydown", (event) => this.#keyDown(event, type));
    addEventListener("keyup", (event) => this.#up(event.code));
    addEventListener("blur", () => {
      for (const holder of this.#held.keys()) this.#up(holder);
    });
  }

  /** @param {string} button */
  #listenTo(button) {
    const key = element(button, HTMLButtonElement);
    key.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#down(event.pointerId, button);
    });
    // If a click moved the focus here, Enter would stop meaning the centre button.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    key.addEventListener("click", (event) => {
      const isFromScreenReader = event.timeStamp - this.#pointerUpAt > CLICK_FOLLOWS_WITHIN_MS;
      if (isFromScreenReader) this.#pressFor(button, STEPS_OF_A_MOVE);
    });
    element(`hold-${button}`, HTMLButtonElement).addEventListener("click", () =>
      this.#pressFor(button, STEPS_OF_A_HOLD),
    );
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(key: string) => void} type
   */
  #keyDown(event, type) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || document.querySelector("dialog[open]")) return;
    let button = KEYS[event.key];
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && ["Enter", " "].includes(event.key)) {
      if (!BUTTONS.includes(focused.id)) return;
      button = focused.id;
    }
    if (button) {
      event.preventDefault();
      if (!event.repeat) this.#down(event.code, button);
    } else if (event.key.length === 1) {
      play(() => type(event.key), 0);
    } else if (ERASING_KEYS.includes(event.key)) {
      play(() => type("\b"), 0);
    }
  }

  /** @param {PointerEvent} event */
  #liftPointer(event) {
    if (this.#held.has(event.pointerId)) this.#pointerUpAt = event.timeStamp;
    this.#up(event.pointerId);
  }

  /**
   * @param {number | string} holder
   * @param {string} button
   */
  #down(holder, button) {
    if (!this.#isHeld(button)) this.#move(button, true);
    this.#held.set(holder, button);
  }

  /** @param {number | string} holder */
  #up(holder) {
    const button = this.#held.get(holder);
    this.#held.delete(holder);
    if (button && !this.#isHeld(button)) this.#move(button, false);
  }

  /** @param {string} button */
  #isHeld(button) {
    return [...this.#held.values()].includes(button);
  }

  /**
   * @param {string} button
   * @param {number} steps
   */
  #pressFor(button, steps) {
    this.#move(button, true, steps);
    this.#move(button, false);
  }

  /**
   * @param {string} button
   * @param {boolean} isDown
   */
  #move(button, isDown, steps = STEPS_OF_A_MOVE) {
    play(() => {
      element(button, HTMLButtonElement).classList.toggle("down", isDown);
      this.#press(button, isDown);
    }, steps);
  }
}
