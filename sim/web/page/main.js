// Puts the device together, and switches it on.

import { askToKeepStorage } from "./backups.js";
import { Chip } from "./chip.js";
import { Circuit } from "./circuit.js";
import { Controls } from "./controls.js";
import { followFinger } from "./finger.js";
import { hideNotice, shapeFor, showNotice } from "./handheld.js";
import { fallSilent, narrate } from "./narrator.js";
import { chosenBoard, offerCrashDetails, offerOptions } from "./options.js";
import { Owner } from "./owner.js";
import { element, site } from "./site.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";

const speaker = new Speaker();
const owner = new Owner(giveWay);
const store = new Store(owner);
const image = downloadFirmware();
image.catch(() => {}); // The chip reports a failed download, once it is switched on.
let circuit = wireUp();
/** There is none while another tab is playing, or after a crash. @type {Chip | undefined} */
let chip;

async function downloadFirmware() {
  const reply = await fetch(site.image);
  if (!reply.ok) throw new Error(`The firmware could not be downloaded (HTTP ${reply.status}).`);
  const unpacked = new Response(reply.body?.pipeThrough(new DecompressionStream("deflate")));
  const bytes = await unpacked.arrayBuffer().catch(() => {
    throw new Error("The firmware did not arrive whole.");
  });
  return new Uint8Array(bytes);
}

function wireUp() {
  const board = site.boards[chosenBoard()];
  const wired = new Circuit(board, element("glass", HTMLCanvasElement), speaker);
  shapeFor(board);
  return wired;
}

function newChip() {
  return new Chip(circuit, store, { onLine, onRestart: restart, onCrash: showCrash });
}

/** Backups get a chip of their own. It has a larger heap, and a tab that is not playing can use it. */
function backups() {
  const idle = newChip();
  // The caller uses it at once, and so before this timer.
  return idle.backups(image).finally(() => setTimeout(() => idle.switchOff()));
}

/** @param {string | null} game The one to start in, if not the one that was played last. */
function switchOn(game) {
  switchOff();
  if (circuit.board !== site.boards[chosenBoard()]) circuit = wireUp();
  chip = newChip();
  chip.boot(image, { ...circuit.board.settings, game }).catch(showCrash);
}

function switchOff() {
  chip?.switchOff();
  chip = undefined;
  speaker.play(0);
  fallSilent();
}

function restart() {
  if (chip) switchOn(null);
}

/** @param {string} line */
function onLine(line) {
  const kind = narrate(line);
  if (kind === "screen") {
    const { name } = JSON.parse(line);
    if (name === "OFF") showNotice("Punto is off", "Touch here to turn it on.");
    else hideNotice();
    offerCrashDetails(store, name === "ERROR");
  }
  if (kind === "boot") keepForOffline(); // Not sooner, or a broken download might be kept too.
}

/** A browser allows this only over HTTPS, and with storage. Else the page needs a network. */
function keepForOffline() {
  navigator.serviceWorker
    ?.register("offline.js")
    .then((registration) => registration.update()) // Left alone, it looks for a new build later.
    .catch(() => {});
}

/**
 * The firmware shows its own crashes. This is for the rest, such as a download that fails.
 * @param {unknown} error
 */
function showCrash(error) {
  switchOff();
  const cause = String(error).trim().split("\n").at(-1) ?? "";
  console.log(JSON.stringify({ event: "crash", error: cause }));
  showNotice("ERROR", cause, ["Restart", () => location.reload()]);
}

function giveWay() {
  if (!chip) return;
  switchOff();
  store.dropUnsaved();
  playWhenFree(null, false).catch(showCrash);
}

/**
 * @param {string | null} game
 * @param {boolean} isReload
 */
async function playWhenFree(game, isReload) {
  await owner.own(isReload, () =>
    showNotice("In use", "Punto is open in another tab.", ["Play here", () => owner.takeOver()]),
  );
  switchOn(game);
}

addEventListener("error", (event) => event.error && showCrash(event.error));
addEventListener("unhandledrejection", (event) => showCrash(event.reason));
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => speaker.allow());

new Controls(
  (button, isDown) => circuit.press(button, isDown),
  (key) => chip?.type(key),
);
followFinger((move, point) => chip?.touch(move, point));
offerOptions({ store, restart, backups, isOn: () => Boolean(chip) });
askToKeepStorage();

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const isReload = visit?.type === "reload";
await playWhenFree(isReload ? null : site.game, isReload);
