import type { Result } from '../../../core/episode';
import { hasFormula } from '../../../core/formula/progress';
import { type Genome, isVector } from '../../../core/neural/genome';
import { Vector } from '../../../core/neural/vector';
import { PLAYER_HEIGHT, PLAYER_WIDTH } from '../../../core/platform/constants';
import { ENDINGS, type Ending } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import { tileOf } from '../../../core/platform/world';
import type { Results } from '../../../core/training/population';
import { growTo, instantiate, type WasmExports } from '../../../kernels/wasm';
import { type AttemptSettings, shapeOf } from '../model/agent/attempt';
import { BEHAVIOUR, RECORDED, TOP_ROW } from '../model/agent/behaviour';
import { FITNESS, MEASURES, measure, needsTally, progressAt } from '../model/agent/measures';
import compiled from './assembly/episode.ts?assemblyscript';
import { CONNECTION_BYTES, writeGraph } from './graph-table';
import * as at from './layout';
import { levelBytes, writeLevel } from './level-tables';

interface Exports extends WasmExports {
  placeBrain(sensors: number, hidden: number, second: number, grown: number, address: number): number;
  loadVector(genome: number): void;
  loadGraph(table: number, connections: number, hidden: number): void;
  play(level: number, outcome: number, path: number, decideEvery: number, patience: number, tally: boolean): void;
}

const AXES = Object.keys(BEHAVIOUR).length;
const SENSORS = { classic: at.SENSORS_CLASSIC, vision: at.SENSORS_VISION, footing: at.SENSORS_FOOTING };
const SHAPING = ['sensors', 'hidden', 'secondHidden'] as const;
const WIDTH = RECORDED.length;

/** Plays whole episodes in WebAssembly, with the same bits as the readable engine. */
export class Kernel {
  private readonly wasm = instantiate<Exports>(compiled);
  private levels: readonly Level[] = [];
  private settings: AttemptSettings | null = null;
  private levelAddresses: number[] = [];
  private genome = new Float64Array();
  private outcome = new Int32Array();
  private sensors = 0;
  private graph: DataView = new DataView(new ArrayBuffer(0));
  private path = new Float32Array();
  private readonly values = new Float64Array(MEASURES.length);

  /** A genome's score is its mean over the levels. How and where it ended is for the first. */
  score(genomes: readonly Genome[], levels: readonly Level[], settings: AttemptSettings): Results & { frames: number } {
    this.prepare(genomes, levels, settings);
    const { outcome } = this;
    const scores = new Float64Array(genomes.length);
    const behaviours = new Float64Array(AXES * genomes.length);
    const measures = new Float64Array(WIDTH * genomes.length);
    const formula = hasFormula(settings) ? FITNESS.formulaOf(settings) : null;
    const tally = needsTally(settings);
    let frames = 0;
    for (let place = 0; place < genomes.length; place++) {
      this.load(genomes[place]);
      let total = 0;
      let progress = 0;
      for (let index = 0; index < levels.length; index++) {
        this.play(index, settings, tally);
        const ending = outcome[at.OUTCOME_ENDING];
        const frame = outcome[at.OUTCOME_FRAME];
        progress += progressAt(levels[index].world, ENDINGS[ending], outcome[at.OUTCOME_MAX_X], frame, settings);
        if (formula) total += formula(this.measured(index, settings));
        frames += frame;
        if (ending === at.ENDED_GOAL) measures[WIDTH * place + 1]++;
        if (index > 0) continue;
        measures[WIDTH * place] = ending;
        behaviours[AXES * place + BEHAVIOUR.column] = tileOf(outcome[at.OUTCOME_X] + PLAYER_WIDTH / 2);
        behaviours[AXES * place + BEHAVIOUR.row] = Math.max(
          TOP_ROW + tileOf(outcome[at.OUTCOME_Y] + PLAYER_HEIGHT / 2),
          0,
        );
        behaviours[AXES * place + BEHAVIOUR.air] = outcome[at.OUTCOME_AIR] / frame;
        behaviours[AXES * place + BEHAVIOUR.pace] = outcome[at.OUTCOME_ADVANCES] / frame;
      }
      scores[place] = (formula ? total : progress) / levels.length;
      measures[WIDTH * place + 2] = progress / levels.length;
    }
    return { scores, behaviours, measures, frames };
  }

  /** How one genome does on each level. */
  results(genome: Genome, levels: readonly Level[], settings: AttemptSettings): (Result & { ending: Ending })[] {
    this.prepare([genome], levels, settings);
    this.load(genome);
    const tally = needsTally(settings);
    return levels.map(({ world }, index) => {
      this.play(index, settings, tally);
      const ending = ENDINGS[this.outcome[at.OUTCOME_ENDING]];
      const frames = this.outcome[at.OUTCOME_FRAME];
      const progress = progressAt(world, ending, this.outcome[at.OUTCOME_MAX_X], frames, settings);
      if (!hasFormula(settings)) return { ending, score: progress, frames };
      return { ending, score: FITNESS.formulaOf(settings)(this.measured(index, settings)), frames, progress };
    });
  }

  /** A value for each of `MEASURES`. */
  measures(genome: Genome, level: Level, settings: AttemptSettings): number[] {
    this.prepare([genome], [level], settings);
    this.load(genome);
    this.play(0, settings, true);
    return [...this.measured(0, settings)];
  }

  /** The player's x and y on frame 0 and on each frame to the last. */
  trace(genome: Genome, level: Level, settings: AttemptSettings): { path: Float32Array; ending: Ending } {
    this.prepare([genome], [level], settings);
    this.load(genome);
    this.play(0, settings, false, this.path.byteOffset);
    const path = this.path.slice(0, 2 * (this.outcome[at.OUTCOME_FRAME] + 1));
    return { path, ending: ENDINGS[this.outcome[at.OUTCOME_ENDING]] };
  }

  private play(level: number, { decideEvery, patience }: AttemptSettings, tally: boolean, path = 0): void {
    this.wasm.play(this.levelAddresses[level], this.outcome.byteOffset, path, decideEvery, patience, tally);
  }

  /** Of the episode that was played last. The array is reused. */
  private measured(level: number, settings: AttemptSettings): Float64Array {
    const { outcome } = this;
    const tally = {
      travelled: outcome[at.OUTCOME_TRAVELLED],
      jumps: outcome[at.OUTCOME_JUMPS],
      air: outcome[at.OUTCOME_AIR],
      startY: outcome[at.OUTCOME_RISE] / 2,
      topY: 0,
    };
    const ending = ENDINGS[outcome[at.OUTCOME_ENDING]];
    const { world } = this.levels[level];
    return measure(world, ending, outcome[at.OUTCOME_MAX_X], outcome[at.OUTCOME_FRAME], tally, settings, this.values);
  }

  private load(genome: Genome): void {
    if (!isVector(genome)) {
      const { connections, hidden } = writeGraph(this.graph, genome, this.sensors);
      this.wasm.loadGraph(this.graph.byteOffset, connections, hidden);
      return;
    }
    if (genome.length !== this.genome.length) {
      throw new RangeError(`These settings take ${this.genome.length} genes, not ${genome.length}.`);
    }
    this.genome.set(genome);
    this.wasm.loadVector(this.genome.byteOffset);
  }

  /** Lays out the memory, unless it already holds these levels and has room for these genomes. */
  private prepare(genomes: readonly Genome[], levels: readonly Level[], settings: AttemptSettings): void {
    const sameLevels = levels.length === this.levels.length && levels.every((level, i) => level === this.levels[i]);
    const sameShape = SHAPING.every((key) => settings[key] === this.settings?.[key]);
    const connections = genomes.reduce((most, each) => (isVector(each) ? most : Math.max(most, each.wires.length)), 0);
    if (sameLevels && sameShape && CONNECTION_BYTES * connections <= this.graph.byteLength) return;

    const { memory } = this.wasm;
    const brain = this.wasm.firstFreeAddress();
    // Graphs grow, so they get room to spare. Each neuron that counts has a connection out.
    const room = 2 * connections;
    let end = this.wasm.placeBrain(SENSORS[settings.sensors], settings.hidden, settings.secondHidden, room, brain);
    const take = (bytes: number): number => {
      const address = end;
      end += Math.ceil(bytes / 16) * 16;
      return address;
    };
    const genes = Vector.length(shapeOf(settings));
    const pathLength = 2 * (Math.max(...levels.map((level) => level.world.maxFrames)) + 1);
    const genome = take(8 * genes);
    const graph = take(CONNECTION_BYTES * room);
    const outcome = take(4 * at.OUTCOME_FIELDS);
    const path = take(4 * pathLength);
    this.levelAddresses = levels.map((level) => take(levelBytes(level)));

    growTo(memory, end);
    new Uint8Array(memory.buffer).fill(0, brain, genome);
    this.genome = new Float64Array(memory.buffer, genome, genes);
    this.graph = new DataView(memory.buffer, graph, CONNECTION_BYTES * room);
    this.sensors = shapeOf(settings).inputs;
    this.outcome = new Int32Array(memory.buffer, outcome, at.OUTCOME_FIELDS);
    this.path = new Float32Array(memory.buffer, path, pathLength);
    for (const [index, level] of levels.entries())
      writeLevel(memory.buffer, this.levelAddresses[index], level, settings.sensors === 'classic');
    this.levels = levels;
    this.settings = settings;
  }
}
