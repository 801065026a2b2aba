// The case: fits the glass into it, and shows the page's own notices over the glass.

/** @import { Board } from "./site.js" */
import { element } from "./site.js";

const LEAST_SHARE = 0.75;

const bay = element("bay", HTMLElement);
const bezel = element("bezel", HTMLElement);
const glass = element("glass", HTMLCanvasElement);
const notice = element("notice", HTMLElement);

new ResizeObserver(fitGlass).observe(bay);
addEventListener("resize", fitGlass); // A zoom changes the size of a pixel, if nothing else.

/** @param {Board} board */
export function shapeFor(board) {
  const handheld = element("handheld", HTMLElement);
  handheld.dataset.side = board.buttons_side;
  handheld.style.setProperty("--shape", board.glass.size.join(" / "));
  fitGlass();
}

/**
 * @param {string} title
 * @param {string} text
 * @param {[label: string, onClick: () => void]} [action]
 */
export function showNotice(title, text, action) {
  element("notice-title", HTMLElement).textContent = title;
  element("notice-text", HTMLElement).textContent = text;
  const button = element("notice-action", HTMLButtonElement);
  [button.textContent, button.onclick] = action ?? ["", null];
  button.hidden = !action;
  notice.hidden = false;
}

export function hideNotice() {
  notice.hidden = true;
}

/**
 * Each of the panel's pixels gets a whole number of the display's, which keeps them all alike,
 * unless that would leave the picture much smaller than it could be, or the display is a fine one.
 */
function fitGlass() {
  const border = 2 * bezel.clientLeft;
  const across = (bay.clientWidth - border) / glass.width;
  const down = (bay.clientHeight - border) / glass.height;
  const most = Math.min(across, down) * devicePixelRatio;
  const whole = Math.floor(most);
  const isFine = devicePixelRatio >= 2; // Its pixels are too small for uneven ones to show.
  const scale = (!isFine && whole >= LEAST_SHARE * most ? whole : most) / devicePixelRatio;
  glass.style.width = `${glass.width * scale}px`;
  glass.style.height = `${glass.height * scale}px`;
}
