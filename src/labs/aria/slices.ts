const SLICE_MS = 8;
const REPORT_MS = 200;

/**
 * Calls `step` until it returns false, in slices short enough for the page to stay alive. `report` is called now and
 * then, and at the end. It runs on timers, so it goes on in a hidden tab. Returns the way to stop.
 */
export function inSlices(step: () => boolean, report: (isDone: boolean) => void, delay = 0): () => void {
  let reported = performance.now();
  let timer = setTimeout(function slice() {
    const until = performance.now() + SLICE_MS;
    let goesOn = step();
    while (goesOn && performance.now() < until) goesOn = step();
    if (goesOn) timer = setTimeout(slice);
    if (goesOn && until - reported < REPORT_MS) return;
    reported = until;
    report(!goesOn);
  }, delay);
  return () => clearTimeout(timer);
}
