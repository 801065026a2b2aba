// The firmware's flash: a folder of the interpreter's file system, which lives in memory, with
// every change passed on to the store before the firmware's call returns.
//
// If the browser refuses, the firmware hears of it only at the last step of a save. By then the
// whole record is in memory, where a download can find it.

/** @import { Store } from "./store.js" */
import { ifAllowed } from "./owner.js";
import { RECORD } from "./store.js";

/**
 * The part of Emscripten's file system that is used here.
 * @typedef {object} FileSystem
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(stream: {path: string}, ...rest: unknown[]) => number} write
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string) => void} unlink
 * @property {() => string} cwd
 * @property {new (errno: number) => Error} ErrnoError
 */

const FLASH = "/flash/";

// These are the numbers that a board's flash raises, and not Emscripten's own.
const ENOSPC = 28;
const EROFS = 30;

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(fs, path, bytes) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  // Making a folder that is there already throws inside Emscripten, which is slow.
  if (!fs.analyzePath(folder).exists) fs.mkdirTree(folder);
  fs.writeFile(path, bytes);
}

/**
 * Fills the flash from the store, and makes it the current folder.
 * @param {FileSystem} fs
 * @param {Store} store
 */
export function mountFlash(fs, store) {
  fs.mkdirTree(FLASH);
  fs.chdir(FLASH);
  for (const [name, bytes] of store.files()) putFile(fs, FLASH + name, bytes);

  /**
   * @param {string} path
   * @param {(name: string) => void} change Done only for a file on the flash.
   */
  function passOn(path, change) {
    const absolute = path.startsWith("/") ? path : `${fs.cwd()}/${path}`;
    try {
      if (absolute.startsWith(FLASH)) change(absolute.slice(FLASH.length));
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new fs.ErrnoError(isFull ? ENOSPC : EROFS);
    }
  }

  const { write, rename, unlink } = fs;
  fs.write = (stream, ...rest) => {
    const count = write(stream, ...rest);
    passOn(stream.path, (name) => {
      store.change(name, fs.readFile(stream.path));
      ifAllowed(() => store.flush());
    });
    return count;
  };
  fs.rename = (from, to) => {
    rename(from, to);
    passOn(from, (name) => store.change(name, null));
    passOn(to, (name) => {
      store.change(name, fs.readFile(to));
      if (name === RECORD) store.flush();
      else ifAllowed(() => store.flush());
    });
  };
  fs.unlink = (path) => {
    passOn(path, (name) => store.remove(name));
    unlink(path);
  };
}
