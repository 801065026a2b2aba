// What bench/browser.py adds to the page, and to the interpreter's frame, to measure them.

if (window === top) {
  window.probes = { waits: { keydown: [], keyup: [] }, cardBytes: 0 };
  timeTheFirstPrompt();
  timeTheAnswers();
  countTheCards();
} else {
  catchTheInterpreter();
}

function timeTheFirstPrompt() {
  new MutationObserver(([{ target }]) => {
    if (target.dataset.state === "ready") probes.firstReadyAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

/** From a key's going down or up, to the next picture that is put on the glass. */
function timeTheAnswers() {
  let unanswered;
  for (const kind of ["keydown", "keyup"]) {
    addEventListener(kind, (event) => {
      unanswered = event;
    });
  }
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    putImageData.apply(this, values);
    if (unanswered) probes.waits[unanswered.type].push(performance.now() - unanswered.timeStamp);
    unanswered = undefined;
  };
}

function countTheCards() {
  const realFetch = fetch;
  window.fetch = async (url, options) => {
    const reply = await realFetch(url, options);
    if (url.includes("/api/")) probes.cardBytes += Number(reply.headers.get("Content-Length"));
    return reply;
  };
}

/** Keeps the interpreter within reach, and weighs what it loads that a board does not. */
function catchTheInterpreter() {
  let load;
  Object.defineProperty(window, "loadMicroPython", {
    set(real) {
      load = real;
    },
    get: () => async (options) => {
      const interpreter = await load(options);
      const { probes } = top;
      probes.interpreter = interpreter;
      probes.liveHeap = () => {
        interpreter.runPython("import gc; gc.collect()"); // It collects as this call returns.
        interpreter.runPython("used = gc.mem_alloc()");
        return interpreter.globals.get("used");
      };
      const costOf = (modules) => {
        const before = probes.liveHeap();
        interpreter.runPython(`import ${modules}`);
        return probes.liveHeap() - before;
      };
      const { pyimport } = interpreter;
      interpreter.pyimport = (name) => {
        interpreter.pyimport = pyimport;
        // A board has these built in, where this build has them in Python. asyncio costs heap on a
        // board too, so that is left in.
        probes.ownLibraries = costOf("binascii, io, os, time");
        costOf("asyncio");
        probes.ownLibraries += costOf(name); // The stand-ins for the hardware.
        return pyimport(name);
      };
      return interpreter;
    },
  });
}
