import { expect, test } from 'vitest';
import { compile } from '../../src/core/neural/network';
import { brainGraph } from '../../src/ui/network/brain-graph';
import { speciesBands } from '../../src/ui/species/species-bands';

function graphOf(senses, off = []) {
  const ends = [
    [0, -2],
    [-2, -1],
    [-1, 500],
    [3, -1],
    [3, 501],
  ];
  const wires = ends.map(([from, to], innovation) => ({ innovation, from, to, weight: innovation + 1, on: true }));
  const inputs = Array.from({ length: senses }, (_, node) => node);
  return brainGraph(compile({ wires, traits: {} }, { inputs, outputs: [500, 501] }), String, off);
}

test('every connection of a brain runs rightward, between the nodes that it joins', () => {
  const { nodes, links } = graphOf(200);
  for (const { from, to } of links) expect(nodes[from].x).toBeLessThan(nodes[to].x);
  const named = links
    .toSorted((a, b) => a.weight - b.weight)
    .map(({ from, to }) => `${nodes[from].name}>${nodes[to].name}`);
  expect(named).toEqual(['0>2', '2>1', '1>500', '3>1', '3>501']);
});

test('only a large brain leaves out its unwired senses, and never one that is switched off', () => {
  const senses = ({ nodes }) => nodes.filter(({ kind }) => kind === 'input').map(({ name }) => name);
  expect(senses(graphOf(26))).toHaveLength(26);
  expect(senses(graphOf(200))).toEqual(['0', '3']);
  expect(graphOf(200).unwired).toBe(198);
  const cut = graphOf(200, [7]);
  expect([...cut.off].map((node) => cut.nodes[node].name)).toEqual(['7']);
});

test('a species splits off beside its parent, and comes to a point where it dies out', () => {
  const { bands, lead, living } = speciesBands([
    {
      generation: 0,
      leader: 2,
      lineages: [
        [1, 0, 2],
        [2, 0, 2],
      ],
    },
    {
      generation: 1,
      leader: 2,
      lineages: [
        [1, 0, 1],
        [2, 0, 2],
        [3, 2, 1],
      ],
    },
    {
      generation: 2,
      leader: 3,
      lineages: [
        [1, 0, 2],
        [3, 2, 2],
      ],
    },
  ]);
  const outline = (wanted) => bands.find(({ id }) => id === wanted).outline.join(' ');
  expect(outline(3)).toBe('0,0.5 0.5,0.5 1,0 1,0.5 0.5,0.75 0,0.5');
  expect(outline(2)).toBe('0,0 0.5,0 1,0 1,0 0.5,0.5 0,0.5');
  expect(lead.map(([, y]) => y)).toEqual([0.25, 0.25, 0.25]);
  expect(living.map(({ id }) => id)).toEqual([3, 1]);
});
