import workerpool from 'workerpool';
import { forecast } from '../model/forecast';

workerpool.worker({ answer: forecast });
