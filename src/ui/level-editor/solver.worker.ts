import workerpool from 'workerpool';
import { findWay } from './way';

workerpool.worker({ answer: findWay });
