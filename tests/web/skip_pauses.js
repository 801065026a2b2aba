// While the firmware shows something that passes by itself, its clock jumps ahead instead of
// waiting, as the desktop simulator's does. Waits for the player and for the service stay real.

if (window !== top) {
  const BUTTON_SAMPLE_MS = 5;
  const realNow = Date.now;
  const realSetTimeout = setTimeout;
  let skippedMs = 0;

  const isPausing = () => {
    const { state } = top.document.getElementById("handheld").dataset;
    const { screen } = top.document.getElementById("narration").dataset;
    return (state === "busy" || state === "off") && screen && screen !== "WAIT";
  };

  Date.now = () => realNow() + skippedMs;
  window.setTimeout = (wake, ms) => {
    if (ms <= BUTTON_SAMPLE_MS || !isPausing()) return realSetTimeout(wake, ms);
    return realSetTimeout(() => {
      skippedMs += ms;
      wake();
    });
  };
}
