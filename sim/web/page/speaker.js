// The buzzer. A browser allows sound only once the player has touched the page.

const VOLUME = 0.04;
const FADE_S = 0.003; // A sudden start or stop would click.
const REST_AFTER_MS = 2000;

export class Speaker {
  /** @type {{context: AudioContext, wave: OscillatorNode, volume: GainNode} | undefined} */
  #sound;
  #restTimer = 0;

  /** Call this while handling a touch or a key. */
  allow() {
    if (!this.#sound) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const volume = new GainNode(context, { gain: 0 });
      wave.connect(volume).connect(context.destination);
      wave.start();
      this.#sound = { context, wave, volume };
    }
    this.#wakeForAWhile(this.#sound.context);
  }

  /** @param {number} hertz 0 for silence. */
  play(hertz) {
    if (!this.#sound) return;
    const { context, wave, volume } = this.#sound;
    const isHeard = hertz > 0 && !document.hidden;
    if (isHeard) {
      wave.frequency.value = hertz;
      this.#wakeForAWhile(context);
    }
    volume.gain.setTargetAtTime(isHeard ? VOLUME : 0, context.currentTime, FADE_S);
  }

  /**
   * A running context keeps the processor busy even while it is silent.
   * @param {AudioContext} context
   */
  #wakeForAWhile(context) {
    // A device with no sound refuses, and the game goes on without.
    context.resume().catch(() => {});
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MS);
  }
}
