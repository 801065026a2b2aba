// Turns touches, clicks and keys into presses of the three buttons.

import { BUTTONS, element } from "./site.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowUp: "top", ArrowRight: "center", Enter: "center", ArrowDown: "bottom" };

// A click on a touchpad is shorter than the firmware's debounce, so each move is made to last. The
// time is counted in steps, as a busy page delays them just as it delays the firmware's samples.
const STEP_MS = 5;
const STEPS_OF_A_MOVE = 6;
const STEPS_OF_A_HOLD = 140;

const CLICK_FOLLOWS_WITHIN_MS = 500;
const LABELS_SHARE = 0.2; // How far into the glass the firmware's labels reach, roughly.

export class Controls {
  #press;
  /** Which button each finger or key is holding down. @type {Map<number | string, string>} */
  #held = new Map();
  #moves = Promise.resolve();
  #pointerUpAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {(button: string, isDown: boolean) => void} press
   * @param {(key: string) => void} type For the keys that a board takes on its serial console.
   */
  constructor(press, type) {
    this.#press = press;
    for (const button of BUTTONS) this.#listenTo(button);
    const handheld = element("handheld", HTMLElement);
    const glass = element("glass", HTMLCanvasElement);
    glass.addEventListener("pointerdown", (event) => {
      const button = labelUnder(event, glass, handheld.dataset.side);
      if (button && event.button === 0) this.#down(event.pointerId, button);
    });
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
      type(event.key);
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
    const move = async () => {
      element(button, HTMLButtonElement).classList.toggle("down", isDown);
      this.#press(button, isDown);
      for (let step = 0; step < steps; step++) {
        await new Promise((resolve) => setTimeout(resolve, STEP_MS));
      }
    };
    this.#moves = this.#moves.then(move).catch(reportError);
  }
}

/**
 * People touch the labels on the glass too, so that presses the button beside them.
 * @param {PointerEvent} event
 * @param {HTMLCanvasElement} glass
 * @param {string | undefined} side Where the board has its buttons.
 */
function labelUnder(event, glass, side) {
  const x = event.offsetX / glass.clientWidth;
  const y = event.offsetY / glass.clientHeight;
  const [fromEdge, along] = side === "bottom" ? [1 - y, x] : [side === "left" ? x : 1 - x, y];
  return fromEdge < LABELS_SHARE ? BUTTONS[Math.floor(3 * along)] : undefined;
}
