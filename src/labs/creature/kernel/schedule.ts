/** Keeps the kernel's lanes full. */
import { LANES } from './layout';

interface Stepper {
  readonly memory: WebAssembly.Memory;
  /** Advances the first lanes, and gives a bit for each whose trial is over. */
  stepFrame(lanes: number): number;
}

interface Queue<R> {
  readonly count: number;
  /** How a trial begins: a number for each row. */
  columnOf(trial: number): Float64Array;
  /** `get` takes the address of a row. */
  read(trial: number, get: (row: number) => number): R;
}

/** A lane whose trial ends takes the next. When none is left, the last lane moves into it, so that no vector runs empty. */
export function runInLanes<R>({ memory, stepFrame }: Stepper, { count, columnOf, read }: Queue<R>): R[] {
  const rows = columnOf(0).length;
  const cells = new Float64Array(memory.buffer, 0, rows * LANES);
  // A mask is no number, so a lane moves as bits.
  const words = new Int32Array(memory.buffer, 0, 2 * cells.length);
  const results = new Array<R>(count);
  const running = Array.from({ length: Math.min(count, LANES) }, (_, trial) => trial);
  let next = running.length;
  for (const trial of running) fill(cells, trial, columnOf(trial));
  // The other half of the last vector needs a body too.
  if (next % 2 === 1) fill(cells, next, columnOf(0));

  while (running.length > 0) {
    for (let over = stepFrame(running.length); over !== 0; ) {
      const lane = 31 - Math.clz32(over);
      over ^= 1 << lane;
      results[running[lane]] = read(running[lane], (row) => cells[row / 8 + lane]);
      if (next < count) {
        running[lane] = next;
        fill(cells, lane, columnOf(next++));
      } else {
        copy(words, running.length - 1, lane);
        running[lane] = running[running.length - 1];
        running.pop();
      }
    }
  }
  return results;
}

function fill(cells: Float64Array, lane: number, column: Float64Array): void {
  for (let row = 0; row < column.length; row++) cells[row * LANES + lane] = column[row];
}

function copy(words: Int32Array, from: number, to: number): void {
  for (let row = 0; row < words.length; row += 2 * LANES) {
    words[row + 2 * to] = words[row + 2 * from];
    words[row + 2 * to + 1] = words[row + 2 * from + 1];
  }
}
