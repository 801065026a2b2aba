// The firmware's flash: a folder of the interpreter's file system, which lives in memory, with
// every change passed on to the store before the firmware's call returns.

/** @import { Store } from "./store.js" */

/**
 * The part of Emscripten's file system that is used here.
 * @typedef {object} FileSystem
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
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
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
    passOn(stream.path, (name) => store.write(name, fs.readFile(stream.path)));
    return count;
  };
  fs.rename = (from, to) => {
    // The new name is stored before the old one goes, so the file is never missing.
    const bytes = fs.readFile(from);
    passOn(to, (name) => store.write(name, bytes));
    passOn(from, (name) => store.remove(name));
    rename(from, to);
  };
  fs.unlink = (path) => {
    passOn(path, (name) => store.remove(name));
    unlink(path);
  };
}
