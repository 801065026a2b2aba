// The Options dialog: picking a board, and downloading or loading a save.

/** @import { Store } from "./store.js" */
import { element, site } from "./site.js";

// docs/saves.md describes both.
const CURRENT = "saves/state";
const PREVIOUS = "saves/state.old";

const dialog = element("options", HTMLDialogElement);
const problem = element("save-problem", HTMLElement);

/**
 * @typedef {object} Device
 * @property {Store} store
 * @property {(bytes: Uint8Array) => string} problemWithSave
 * @property {() => void} restart
 */

/** The address holds the choice, so that a reload keeps it and a link can pass it on. */
export function chosenBoard() {
  const name = new URLSearchParams(location.search).get("board")?.toLowerCase() ?? "";
  return Object.hasOwn(site.boards, name) ? name : site.board;
}

/** @param {Device} device */
export function offerOptions(device) {
  element("open-options", HTMLButtonElement).addEventListener("click", () => {
    problem.textContent = "";
    dialog.showModal();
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

  const picker = element("save-file", HTMLInputElement);
  element("download", HTMLButtonElement).addEventListener("click", () => download(device.store));
  element("load", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const why = await load(file, device);
    problem.textContent = why && `${file.name} was not loaded: ${why}.`;
    picker.value = ""; // So that choosing the same file again counts as a change.
  });
}

/** @param {Store} store */
function download(store) {
  const files = store.files();
  const bytes = files.get(CURRENT) ?? files.get(PREVIOUS);
  if (!bytes) {
    problem.textContent = "This browser holds no save.";
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
  link.download = "punto-save.txt";
  link.click();
}

/**
 * Returns "" if the file is now the save, or else the reason why not.
 * @param {File} file
 * @param {Device} device
 */
async function load(file, { store, problemWithSave, restart }) {
  if (file.size > site.save_limit) {
    return `a save is at most ${site.save_limit.toLocaleString("en")} bytes`;
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "it cannot be read";
  const bytes = new Uint8Array(buffer);
  const why = problemWithSave(bytes);
  if (why) return why;
  try {
    store.write(CURRENT, bytes);
  } catch {
    return "this browser refuses to store it";
  }
  dialog.close();
  restart();
  return "";
}
