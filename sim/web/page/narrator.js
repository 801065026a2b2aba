// Reads the firmware's event log, and puts what the screen shows into the page as text.

import { BUTTONS, element } from "./site.js";

/**
 * A `screen` event. docs/simulator.md lists the fields.
 * @typedef {object} Screen
 * @property {string} name
 * @property {string[]} text
 * @property {string[]} [taps]
 * @property {string[]} [holds]
 * @property {string[]} [items] A menu's entries.
 * @property {number} [cursor]
 */

const handheld = element("handheld", HTMLElement);
const narration = element("narration", HTMLElement);

/**
 * Returns the kind of event that the line holds, if any.
 * @param {string} line
 * @returns {string | undefined}
 */
export function narrate(line) {
  const event = parse(line);
  if (event?.event === "ready" || event?.event === "busy") {
    handheld.dataset.state = event.event; // As on the desktop, these two are not part of the log.
  } else if (event?.event) {
    if (event.event === "screen") describe(event);
    console.log(line);
  } else {
    console.warn(line);
  }
  return event?.event;
}

export function fallSilent() {
  describe({ name: "", text: [] });
  handheld.dataset.state = "off";
}

/** @param {string} line */
function parse(line) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined; // A traceback, or a game's own `print`.
  }
}

/** @param {Screen} screen */
function describe(screen) {
  const { name, text, taps = [], holds = [] } = screen;
  // A new screen is read out whole. After that, only the lines that change are.
  if (name !== narration.dataset.screen) narration.replaceChildren();
  narration.dataset.screen = name;
  const lines = text.length ? [...whereTheCursorIs(screen), ...text] : [name];
  lines.forEach((line, index) => {
    const place = narration.children[index] ?? narration.appendChild(document.createElement("p"));
    setText(place, `${line} `);
  });
  while (narration.children.length > lines.length) narration.lastElementChild?.remove();

  BUTTONS.forEach((button, index) => {
    label(button, name === "OFF" ? "Turn on" : (taps[index] ?? ""), holds[index] ?? "");
  });
}

/**
 * The glass shows this only by colour.
 * @param {Screen} screen
 */
function whereTheCursorIs({ name, items, cursor }) {
  if (cursor === undefined) return [];
  if (items) return [`${items[cursor]}, ${cursor + 1} of ${items.length}`];
  return name === "GRID" ? [`Row ${Math.floor(cursor / 9) + 1}, column ${(cursor % 9) + 1}`] : [];
}

/**
 * @param {string} button
 * @param {string} tap
 * @param {string} hold
 */
function label(button, tap, hold) {
  const key = element(button, HTMLButtonElement);
  setText(key.querySelector("b"), tap);
  setText(key.querySelector("small"), hold && `hold: ${hold}`);
  key.setAttribute("aria-label", tap || `${button} button`);
  const holder = element(`hold-${button}`, HTMLButtonElement);
  setText(holder, `Hold: ${hold}`);
  holder.hidden = !hold;
}

/**
 * A screen reader would say unchanged text again if it were set again.
 * @param {Element | null} target
 * @param {string} text
 */
function setText(target, text) {
  if (target && target.textContent !== text) target.textContent = text;
}
