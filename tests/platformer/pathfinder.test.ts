import { describe, expect, test } from 'vitest';
import { cutNodes } from '../../src/core/neural/genome';
import { forward } from '../../src/core/neural/mlp';
import { Vector } from '../../src/core/neural/vector';
import { TILE } from '../../src/core/platform/constants';
import { Engine } from '../../src/core/platform/engine';
import { buildLevel } from '../../src/core/platform/level';
import { parseLevel } from '../../src/core/platform/level-text';
import { gaussian, stream } from '../../src/core/rng';
import { partsOf } from '../../src/core/training/champion';
import { attempt, blueprintOf, shapeOf } from '../../src/labs/platformer/model/agent/attempt';
import { CASE_NUMBERS, cutAround, pieceOf } from '../../src/labs/platformer/model/levels/pieces';
import { ruggedLevel } from '../../src/labs/platformer/model/levels/rugged/rugged';
import { FOOTING_NAMES, feel } from '../../src/labs/platformer/model/sensors/footing';
import { platformer } from '../../src/labs/platformer/task';
import { mlpGraph } from '../../src/ui/network/graph';
import { CLASSIC, expectSame, kernel, onEngine } from '../support/kernel';
import { randomLevel } from '../support/levels';
import { train } from '../support/training';

const PRESET = { ...platformer.table.presets.pathfinder, population: 5, validationLevels: 4 };

function randomGenome(seed, settings) {
  const rng = stream(seed);
  return Float64Array.from({ length: Vector.length(shapeOf(settings)) }, () => gaussian(rng));
}

describe('footing', () => {
  const readings = (...rows: string[]) => {
    const values = feel(Engine.start(buildLevel(parseLevel(rows.join('\n')).layout)), 0);
    return Object.fromEntries(FOOTING_NAMES.map((name, index) => [name, values[index]]));
  };
  const sky = Array(6).fill('--------------------');

  test('tells a gap that a jump clears from one that it does not', () => {
    const narrow = readings(...sky, '---M---------------F', 'XXXX---XXXXXXXXXXXXX');
    expect(narrow).toMatchObject({ 'Drop +1': 1, 'Drop +4': 0, 'Arc ends clear': 1, 'Clear beyond': 1 });
    const wide = readings(...sky, '---M---------------F', 'XXXX--------XXXXXXXX');
    expect(wide).toMatchObject({ 'Arc ends clear': 0, 'Clear beyond': 0 });
  });

  test('tells a wall that a jump gets over from one that it does not', () => {
    const wall = (height: number) =>
      readings(
        ...sky.slice(height - 1),
        ...Array(height - 1).fill('-----X--------------'),
        '---M-X-------------F',
        'X'.repeat(20),
      );
    expect(wall(4)).toMatchObject({ 'Wall +2': 0.8, 'Arc hits wall': 0, 'Highest rise': 0.8 });
    expect(wall(5)).toMatchObject({ 'Wall +2': 1, 'Arc hits wall': 1, 'Highest rise': 0 });
  });

  test('reads the same wherever in a level the player is', () => {
    const rows = [...sky, '------------XX------', '---M-----E---X-----F', 'XXXXX-XXXXXXXXXXXXXX'];
    const moved = ['-'.repeat(27), ...rows.map((row) => row[0].repeat(7) + row)];
    expect(readings(...moved)).toEqual(readings(...rows));
  });
});

describe('a second hidden layer', () => {
  test.each(['classic', 'vision', 'footing'])('has the same bits in the kernel, with %s sensors', (sensors) => {
    const paths = new Set();
    for (const [round, [hidden, secondHidden]] of [
      [1, 1],
      [5, 17],
      [20, 3],
      [33, 32],
    ].entries()) {
      const set = { sensors, hidden, secondHidden };
      const genomes = [0, 1, 2, 3].map((index) => randomGenome(4 * round + index, set));
      for (const { path } of expectSame(genomes, [randomLevel(round, 80)], set).flat()) paths.add(path.join());
    }
    expect(paths.size).toBeGreaterThan(8);
  });

  test('is in the diagram, and its neurons can be switched off', () => {
    const settings = { ...CLASSIC, hidden: 4, secondHidden: 1 };
    const genome = randomGenome(1, settings);
    const layers = Vector.decode(genome, shapeOf(settings));
    const { nodes, links } = mlpGraph(layers, Array(11).fill('in'), ['a', 'b', 'c']);
    expect([nodes.length, links.length]).toEqual([11 + 4 + 1 + 3, 44 + 4 + 3]);
    expect(links.every(({ from, to }) => nodes[from].x < nodes[to].x)).toBe(true);

    const last = partsOf(platformer, { genome }, { settings }).at(-1);
    expect(last.name).toBe('Neuron 5');
    layers.second.biases[0] = 100;
    const cut = Vector.decode(cutNodes(genome, blueprintOf(settings), [Number(last.key)]), shapeOf(settings));
    expect(forward(cut, Array(11).fill(1)).outputs).toEqual([...layers.output.biases]);
  });
});

describe('pieces', () => {
  test('start where the failed attempt stood, with the enemies as they were then', () => {
    const settings = { ...CLASSIC, hidden: 1, patience: 60 };
    const hopper = new Float64Array(18).fill(1, -2);
    let later = 0;
    for (let seed = 0; seed < 20; seed++) {
      const level = buildLevel(ruggedLevel(seed));
      const { moments, ending } = onEngine(level, hopper, settings);
      const cut = cutAround(level, kernel.trace(hopper, level, settings).path, 4, stream(seed));
      const piece = pieceOf(level, cut);
      const { player, enemies } = moments[cut[2]].game;
      const shift = player.position.x - piece.start.x;
      expect([player.onGround, player.position.y, shift % TILE]).toEqual([true, piece.start.y, 0]);
      const near = ({ position, direction }, by) => [position.x - by, position.y, direction].join();
      expect(enemies.map((enemy) => near(enemy, shift))).toEqual(
        expect.arrayContaining(
          attempt(piece, hopper, settings)
            .begin()
            .game.enemies.map((enemy) => near(enemy, 0)),
        ),
      );
      expect(expectSame([hopper], [piece], { patience: 60 })[0][0].ending).toBe(ending);
      later += Number(cut[2] > 0);
    }
    expect(later).toBeGreaterThan(5);
  });

  test('gather from one screening to the next, and are dropped when whole levels come back', async () => {
    const changes = [{ generation: 4, key: 'pieceReach', value: 0 }];
    const { steps } = await train(platformer, 5, { set: PRESET, changes });
    const [, first, , third, whole] = steps.map(({ run }) => run.state.hardCases);
    expect(third.length).toBeGreaterThan(2 * PRESET.screenedLevels * CASE_NUMBERS);
    expect(third.slice(-first.length)).toEqual(first);
    expect(whole).toHaveLength(PRESET.levelsPerGeneration - 1);
  });
});
