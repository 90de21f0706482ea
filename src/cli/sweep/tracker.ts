import type { RunResult } from '../../core/experiment/result';
import type { SweepPlan } from '../../core/format/sweep';
import { sum } from '../../core/statistics';
import { counted, grouped } from '../../core/words';
import { printJson } from '../terminal/options';
import { Progress } from '../terminal/progress';
import { keepRun, readRun } from './folder';
import { type KeyedSpec, keyedSpecs, lineOf } from './records';

/** Which of a sweep's runs are done. It lists each exactly once, and only when the folder holds it. */
export class SweepTracker {
  readonly specs: readonly KeyedSpec[];
  /** By key: the runs that are not done, in the order of the plan. */
  readonly open: Map<string, KeyedSpec>;
  /** By key: how far each run under way has come. */
  private readonly shares = new Map<string, number>();
  private readonly damaged = new Set<string>();
  private readonly progress: Progress;

  constructor(
    private readonly folder: string,
    plan: SweepPlan,
    private readonly json: boolean,
  ) {
    this.specs = keyedSpecs(plan);
    this.open = new Map(this.specs.map((spec) => [spec.key, spec]));
    this.progress = new Progress(!json);
    this.draw();
  }

  get done(): number {
    return this.specs.length - this.open.size;
  }

  /** Lists the run if the folder holds it, from an earlier sweep or one that runs beside this. Says whether it does. */
  async recall(spec: KeyedSpec): Promise<boolean> {
    const result = await readRun(this.folder, spec, (message) => {
      if (!this.damaged.has(spec.key)) this.note(`${message} Its run is done again.`);
      this.damaged.add(spec.key);
    });
    if (result) this.list(spec, result);
    return result !== null;
  }

  async keep(spec: KeyedSpec, result: RunResult): Promise<void> {
    await keepRun(this.folder, spec, result);
    this.list(spec, result);
  }

  advance({ key }: KeyedSpec, share: number): void {
    this.shares.set(key, share);
    this.draw();
  }

  note(text: string): void {
    this.progress.log(text);
  }

  /** For a sweep that ends early. */
  standing(): string {
    return `${this.folder} holds ${this.count()}. The same command goes on from there.`;
  }

  close(): void {
    this.progress.stop();
  }

  private list(spec: KeyedSpec, result: RunResult): void {
    this.open.delete(spec.key);
    this.shares.delete(spec.key);
    if (this.json) printJson({ ...lineOf(result), varied: spec.variant.varied });
    this.draw();
  }

  private draw(): void {
    this.progress.update((this.done + sum([...this.shares.values()])) / this.specs.length, this.count());
  }

  private count(): string {
    return `${grouped(this.done)} of ${counted(this.specs.length, 'run')}`;
  }
}
