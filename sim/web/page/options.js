// The Options dialog: picking a board, the save, and the details of an error.

/** @import { Device } from "./backups.js" */
/** @import { Store } from "./store.js" */
import { offerBackups, refreshBackups } from "./backups.js";
import { element, site } from "./site.js";

const CRASH_FILE = "saves/crash.txt"; // docs/saves.md describes it.

const dialog = element("options", HTMLDialogElement);
const crash = element("crash", HTMLDetailsElement);
const crashButton = element("open-crash", HTMLButtonElement);

/** The address holds the choice, so that a reload keeps it and a link can pass it on. */
export function chosenBoard() {
  const name = new URLSearchParams(location.search).get("board")?.toLowerCase() ?? "";
  return Object.hasOwn(site.boards, name) ? name : site.board;
}

/** @param {Device} device */
export function offerOptions(device) {
  element("open-options", HTMLButtonElement).addEventListener("click", () => open(device.store));
  element("back-up", HTMLButtonElement).addEventListener("click", () => {
    open(device.store);
    element("download", HTMLButtonElement).focus();
  });
  crashButton.addEventListener("click", () => {
    open(device.store);
    crash.open = true;
    crash.scrollIntoView();
  });
  // With the focus back on the Options button, Enter would open the dialog again.
  dialog.addEventListener("close", () => element("handheld", HTMLElement).focus());

  const boards = element("board", HTMLSelectElement);
  for (const [name, { title, glass }] of Object.entries(site.boards)) {
    boards.add(new Option(`${title} (${glass.size.join("×")})`, name));
  }
  boards.value = chosenBoard();
  boards.addEventListener("change", () => {
    history.replaceState(null, "", `?board=${boards.value}`);
    device.restart();
  });
  offerBackups(device);
}

/**
 * The firmware's ERROR screen says that the details are in Options. This button leads to them.
 * @param {Store} store
 * @param {boolean} isError Whether that screen is showing.
 */
export function offerCrashDetails(store, isError) {
  crashButton.hidden = !(isError && store.files().has(CRASH_FILE));
}

/** @param {Store} store */
function open(store) {
  const details = store.files().get(CRASH_FILE);
  element("crash-text", HTMLElement).textContent = new TextDecoder().decode(details);
  crash.hidden = !details;
  refreshBackups(store);
  dialog.showModal();
}
