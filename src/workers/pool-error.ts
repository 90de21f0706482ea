import workerpool from 'workerpool';
import { workerFailure } from './failure';

/** A job's own error stays as it is. So does any in Node, which says why a worker ended. */
export function explainPoolError(error: unknown): unknown {
  return workerpool.platform === 'browser' && error instanceof workerpool.TerminateError ? workerFailure(error) : error;
}
