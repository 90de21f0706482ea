/** A variant as it is being put together. It follows the present settings until the experiment starts. */
import type { ExperimentLab } from '../../core/experiment/guide';
import type { Variant } from '../../core/experiment/plan';
import { nameValue, preset, type Settings } from '../../core/settings';

export interface VariantInput {
  /** It stays the same when another variant is removed. */
  readonly letter: string;
  /** Null for the present settings. */
  readonly preset: string | null;
  readonly set: Settings;
}

/** One for each variant that the chart can tell apart. */
export const LETTERS = [...'ABCDEFGH'];

export function blankInput(letter: string): VariantInput {
  return { letter, preset: null, set: {} };
}

/** Its name says how it differs from what it starts from. */
export function variantOf(lab: ExperimentLab, present: Settings, input: VariantInput): Variant {
  const { table } = lab.rules;
  const base = input.preset === null ? present : (lab.preset?.(input.preset, present) ?? preset(table, input.preset));
  const changes = Object.entries(input.set).map(
    ([key, value]) => `${table.rows[key].label} ${nameValue(table.rows[key], value)}`,
  );
  const words = [...(input.preset === null ? [] : [input.preset]), ...changes].join(', ');
  return { name: `${input.letter}: ${words || 'present settings'}`, settings: { ...base, ...input.set } };
}
