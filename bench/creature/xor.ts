import { mean } from '../../src/core/statistics';
import { figure, note } from '../measure';
import { solveXor } from './xor-task';

export async function xor(): Promise<void> {
  const solved = Array.from({ length: 100 }, (_, index) => solveXor(index + 1)).filter((result) => result !== null);
  figure('Seeds of 100 on which XOR is solved', solved.length, { least: 100 });
  figure('Mean evaluations (the paper: 4,755)', mean(solved.map(({ evaluations }) => evaluations)), { most: 6000 });
  note('Mean hidden neurons (the paper: 2.35)', mean(solved.map(({ hidden }) => hidden)));
}
