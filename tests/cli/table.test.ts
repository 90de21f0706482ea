import { expect, test, vi } from 'vitest';
import { printTable } from '../../src/cli/terminal/options';

test('a column has decimals in every row or in none', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  printTable([
    { loss: 5.871, frames: 120 },
    { loss: 0, frames: null },
  ]);
  expect(log.mock.calls.flat()).toEqual(['loss  frames', '5.87  120', '0.00  none']);
  log.mockRestore();
});
