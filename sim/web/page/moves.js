// Plays a person's moves to the firmware in order, and makes each one last.
//
// A click on a touchpad is shorter than the firmware's debounce. The time is counted in steps, as a
// busy page delays them just as it delays the firmware's samples.

const STEP_MS = 5;
export const STEPS_OF_A_MOVE = 6;

let moves = Promise.resolve();

/** @param {() => void} move */
export function play(move, steps = STEPS_OF_A_MOVE) {
  const makeAndWait = async () => {
    move();
    for (let step = 0; step < steps; step++) {
      await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    }
  };
  moves = moves.then(makeAndWait).catch(reportError);
}
