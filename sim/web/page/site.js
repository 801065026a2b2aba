// What the site's builder, sim/web/site.py, tells the page.

/**
 * A panel, as `Glass` in sim/boards.py describes it.
 * @typedef {object} Glass
 * @property {string} controller
 * @property {[number, number]} memory Columns and rows.
 * @property {[number, number, number, number]} visible Left, top, width and height in the memory.
 * @property {number} quarter_turns
 * @property {boolean} is_mirrored
 * @property {boolean} is_bgr
 * @property {boolean} needs_inversion
 * @property {boolean} pulls_reset_up
 * @property {[number, number]} size Width and height, as the board is held.
 */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {Glass} glass
 * @property {Record<string, number>} wires The pin that each part is wired to.
 * @property {Record<string, {pin: number, closes_to: number}>} buttons The switch of each.
 * @property {"left" | "right" | "bottom"} buttons_side
 * @property {object} settings What the host adds to the firmware's config.
 */

/**
 * @typedef {object} Site
 * @property {string} board The one to start with.
 * @property {Record<string, Board>} boards
 * @property {string | null} game An outside game to start in.
 * @property {string} interpreter Its folder.
 * @property {string} image The address of the firmware's files, joined and then deflated.
 * @property {[string, number][]} files The path and the size of each.
 * @property {number} backup_limit In bytes.
 */

export const BUTTONS = ["top", "center", "bottom"];

/** @type {Site} */
export const site = JSON.parse(element("site", HTMLScriptElement).text);

/** The folder that the site is in. Two sites on one host keep their saves apart by it. */
export const FOLDER = new URL(".", location.href).pathname;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} named ${id}`);
  return found;
}
