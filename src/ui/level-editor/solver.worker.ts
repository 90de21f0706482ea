import workerpool from 'workerpool';
import { findWay } from './find-way';

workerpool.worker({ answer: findWay });
