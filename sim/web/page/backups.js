// The Options dialog's part about the save: Download, Load, and the games that Load replaced.

/** @import { Store } from "./store.js" */
import { element, site } from "./site.js";

/**
 * The game in this browser. chip.js makes this and the next.
 * @typedef {object} Present
 * @property {string} [problem] Why there can be no backup. The rest is then missing.
 * @property {string} backup The file's text, or "" if there is no save.
 * @property {string} summary
 * @property {boolean} has_play
 */

/**
 * A file that the player chose.
 * @typedef {object} Incoming
 * @property {string} [problem] Why it is refused. The rest is then missing.
 * @property {Map<string, Uint8Array>} files By their paths on the flash.
 * @property {string} summary
 */

/**
 * @typedef {object} Backups
 * @property {() => Present} present
 * @property {(bytes: Uint8Array) => Incoming} incoming
 */

/**
 * @typedef {object} Device
 * @property {Store} store
 * @property {() => boolean} isOn
 * @property {() => Promise<Backups>} backups
 * @property {() => void} restart
 */

const dialog = element("options", HTMLDialogElement);
const problem = element("save-problem", HTMLElement);
const reminder = element("back-up", HTMLButtonElement);

/** @param {Device} device */
export function offerBackups(device) {
  const picker = element("save-file", HTMLInputElement);
  element("download", HTMLButtonElement).addEventListener("click", async () => {
    const why = await download(device).catch(reasonFor);
    say(why && `Nothing was downloaded: ${why}.`);
  });
  element("load", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const why = await load(file, device).catch(reasonFor);
    say(why && `${file.name} was not loaded: ${why}.`);
    picker.value = ""; // So that choosing the same file again counts as a change.
  });
}

/** Call this as the dialog opens. @param {Store} store */
export function refreshBackups(store) {
  say("");
  const rows = store.replaced().map(({ summary, backup }) => {
    const button = document.createElement("button");
    button.textContent = `Download ${summary}`;
    button.addEventListener("click", () => saveAs("punto-replaced.txt", backup));
    return button;
  });
  element("replaced-games", HTMLElement).replaceChildren(...rows);
  element("replaced", HTMLElement).hidden = rows.length === 0;
}

/** Safari deletes a site's storage after a week without a visit, unless it agrees to this. */
export async function askToKeepStorage() {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  element("not-kept", HTMLElement).hidden = reminder.hidden = Boolean(isKept);
}

/**
 * Returns "" if the download has begun, or else the reason why not.
 * @param {Device} device
 */
async function download(device) {
  const present = (await device.backups()).present();
  if (present.problem) return present.problem;
  if (!present.backup) return "this browser holds no save";
  saveAs("punto-backup.txt", present.backup);
  reminder.hidden = true;
  return "";
}

/**
 * Returns "" if the file is now the save, or else the reason why not.
 * @param {File} file
 * @param {Device} device
 */
async function load(file, { store, isOn, backups, restart }) {
  if (file.size > site.backup_limit) {
    return `a backup is at most ${site.backup_limit.toLocaleString("en")} bytes`;
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "it cannot be read";
  const reader = await backups();

  // Nothing below waits, so the firmware cannot save between the question and the restart.
  if (!isOn()) return "Punto is not running in this tab";
  const incoming = reader.incoming(new Uint8Array(buffer));
  if (incoming.problem) return incoming.problem;
  const present = reader.present();
  if (present.problem) return `the game here cannot be kept, as ${present.problem}`;
  if (present.has_play && !confirm(`Replace ${present.summary} with ${incoming.summary}?`)) {
    return "you chose to keep this game";
  }
  try {
    store.restore(incoming.files, present.has_play ? present : undefined);
  } catch {
    return "this browser refuses to store it";
  }
  dialog.close();
  restart();
  return "";
}

/** @param {string} text */
function say(text) {
  problem.textContent = text;
  if (text) problem.scrollIntoView({ block: "nearest" }); // A phone on its side shows little.
}

/** @param {unknown} error */
function reasonFor(error) {
  return String(error)
    .trim()
    .replace(/^.*\n|\.$/gs, ""); // A traceback's last line says it.
}

/**
 * @param {string} name
 * @param {string} text
 */
function saveAs(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
}
