/** Calls `tick` for each drawn frame, with the milliseconds since the last. Returns the way to stop. */
export function everyFrame(tick: (milliseconds: number) => void): () => void {
  let last: number | null = null;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const elapsed = now - (last ?? now);
    last = now;
    tick(elapsed);
  });
  return () => cancelAnimationFrame(request);
}
