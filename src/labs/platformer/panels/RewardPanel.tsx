import type { Training } from '../../../store/training';
import { FormulaPanel } from '../../../ui/formula/FormulaPanel';
import type { PlatformerTypes } from '../model/types';
import { FORMULA_GUIDE } from './formula-guide';

export default function RewardPanel({ training }: { readonly training: Training<PlatformerTypes> }) {
  return <FormulaPanel training={training} guide={FORMULA_GUIDE} />;
}
