import workerpool from 'workerpool';
import { InputError } from '../core/input-error';
import { workerFailure } from './failure';

/** An error loses its class between threads. This gives it back to one that blames the input, such as a module's fault. */
export function fromThread(error: unknown): unknown {
  return error instanceof Error && error.name === 'InputError' ? new InputError(error.message) : error;
}

/** A job's own error stays as it is. So does any in Node, which says why a worker ended. */
export function explainPoolError(error: unknown): unknown {
  return workerpool.platform === 'browser' && error instanceof workerpool.TerminateError ? workerFailure(error) : error;
}
