import workerpool from 'workerpool';
import { trace } from './trace';

workerpool.worker({ run: (spec: Parameters<typeof trace>[0]) => trace(spec, workerpool.workerEmit) });
