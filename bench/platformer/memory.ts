import { figure, note } from '../measure';
import { runProbe } from './probe';

export async function memory(): Promise<void> {
  const order = { seed: 1, population: 100, workers: 1 };
  const early = await runProbe({ ...order, generations: 500 });
  const late = await runProbe({ ...order, generations: 5000 });
  note(
    'Live MB after 500 and 5,000 generations',
    [early, late].map((run) => (run.liveBytes / 1e6).toFixed(1)).join(', '),
  );
  figure('Live memory after 5,000 generations against after 500', late.liveBytes / early.liveBytes, { most: 1.2 });
  figure('Peak memory of the process, the same', late.peakBytes / early.peakBytes, { most: 1.2 });
}
