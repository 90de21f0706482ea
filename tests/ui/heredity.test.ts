import { expect, test } from 'vitest';
import { speciesBands, speciesRows } from '../../src/ui/species/species-bands';
import { heredityOf } from '../../src/ui/why/heredity';

const graph = (wires, clock = 1) => ({
  wires: wires.map(([innovation, weight, from = 0, to = 9]) => ({ innovation, from, to, weight, on: true })),
  traits: { clock },
});

test("each connection of a child is traced to a parent or to mutation, and only the first parent's shape is inherited", () => {
  const first = graph([
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 4],
  ]);
  const second = graph(
    [
      [0, 1],
      [1, -2],
      [2, -3],
      [3, -4],
      [4, 1, 0, -1],
    ],
    2,
  );
  const child = graph(
    [
      [0, 1],
      [1, 2],
      [2, -3],
      [3, 4.5],
      [4, 1, 0, -1],
      [5, 1, -1, 9],
    ],
    1.25,
  );
  const { connections, newNeurons, traits } = heredityOf(child, [first, second]);
  expect(connections.map(({ child, source }) => `${child.innovation} ${source}`).join()).toBe(
    '4 added,5 added,3 reweighed,1 first,2 second,0 both',
  );
  expect(newNeurons).toEqual([-1]);
  expect(traits).toEqual([{ key: 'clock', before: 1, after: 1.25 }]);
  expect(heredityOf(first, [first]).connections.every(({ source }) => source === 'first')).toBe(true);
});

test('the species chart spans the generations since an optimiser with species took over', () => {
  const kinds = { leader: 1, lineages: [[1, 0, 4]] };
  const rows = speciesRows([kinds, {}, kinds, kinds, kinds].map((row, generation) => ({ ...row, generation })));
  expect(rows.map(({ generation }) => generation)).toEqual([2, 3, 4]);
  expect(speciesBands(rows).lead.map(([x]) => x)).toEqual([0, 0.5, 1]);
});
