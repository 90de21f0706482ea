/** Below this many individuals, a job's messages cost more than its share of the work saves. */
const SMALLEST_JOB = 16;
/** Larger jobs share more parents, so less is copied. Above this, one late job keeps the other workers waiting. */
const LARGEST_JOB = 1024;

/** Cuts the places `from` up to `to` into even jobs, the same number for each worker. */
export function splitWork(
  from: number,
  to: number,
  workers: number,
  smallest: number = SMALLEST_JOB,
): { from: number; to: number }[] {
  const size = to - from;
  const count = Math.min(workers * Math.ceil(size / (workers * LARGEST_JOB)), Math.ceil(size / smallest));
  const edge = (index: number): number => from + Math.floor((index * size) / count);
  return Array.from({ length: count }, (_, index) => ({ from: edge(index), to: edge(index + 1) }));
}
