import * as v from 'valibot';
import { NUMBER, SWITCH } from '../json-file';
import type { GaState } from '../optimizers/ga/ga';
import { object, type Schema, whole } from './fields';

export const GA_STATE: Schema<GaState> = object({ record: v.nullable(NUMBER), stale: whole(), boosted: SWITCH });
