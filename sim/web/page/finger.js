// Reports where a finger or the mouse is on the glass. The firmware decides what is there.

import { play } from "./moves.js";
import { element } from "./site.js";

/** @typedef {[number, number]} Point */

/** @type {Point} */
const OFF_THE_GLASS = [-1000, -1000];

/** @param {(move: "land" | "move" | "lift", point: Point) => void} report */
export function followFinger(report) {
  const bezel = element("bezel", HTMLElement);
  /** Only the first finger to land is followed. @type {{id: number, movesTo?: Point} | undefined} */
  let finger;

  /** While one move waits for its turn, later ones take its place. @param {Point} point */
  function slideTo(point) {
    const sliding = finger;
    if (!sliding) return;
    if (!sliding.movesTo) {
      play(() => {
        report("move", sliding.movesTo ?? point);
        sliding.movesTo = undefined;
      }, 1);
    }
    sliding.movesTo = point;
  }

  /** @param {Point} point */
  function liftFrom(point) {
    slideTo(point);
    play(() => report("lift", point));
    finger = undefined;
  }

  bezel.addEventListener("pointerdown", (event) => {
    if (finger || event.button !== 0 || event.target instanceof HTMLButtonElement) return;
    const point = onPanel(event);
    finger = { id: event.pointerId };
    play(() => report("land", point));
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId === finger?.id) slideTo(onPanel(event));
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId === finger?.id) liftFrom(onPanel(event));
  });
  for (const interruption of ["pointercancel", "blur"]) {
    addEventListener(interruption, () => finger && liftFrom(OFF_THE_GLASS));
  }
}

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function onPanel({ clientX, clientY }) {
  const glass = element("glass", HTMLCanvasElement);
  const { left, top, width, height } = glass.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) / width) * glass.width),
    Math.floor(((clientY - top) / height) * glass.height),
  ];
}
