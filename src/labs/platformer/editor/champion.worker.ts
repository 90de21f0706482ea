import workerpool from 'workerpool';
import type { Genome } from '../../../core/neural/genome';
import type { Level } from '../../../core/platform/level';
import { Kernel } from '../kernel/kernel';
import type { AttemptSettings } from '../model/agent/attempt';

const kernel = new Kernel();

workerpool.worker({
  answer: ({ genome, level, settings }: { genome: Genome; level: Level; settings: AttemptSettings }) =>
    kernel.trace(genome, level, settings),
});
