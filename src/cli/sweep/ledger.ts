import type { RunResult } from '../../core/experiment/result';
import { sum } from '../../core/statistics';
import { grouped } from '../../core/words';
import { printJson } from '../options';
import { Progress } from '../progress';
import { keepRun, readRun } from './folder';
import { type KeyedOrder, keyedOrders, lineOf, type SweepPlan } from './records';

/** Which of a sweep's runs are done. It lists each exactly once, and only when the folder holds it. */
export class Ledger {
  readonly orders: readonly KeyedOrder[];
  /** By key: the runs that are not done, in the order of the plan. */
  readonly open: Map<string, KeyedOrder>;
  /** By key: how far each run under way has come. */
  private readonly shares = new Map<string, number>();
  private readonly damaged = new Set<string>();
  private readonly progress: Progress;

  constructor(
    private readonly folder: string,
    plan: SweepPlan,
    private readonly json: boolean,
  ) {
    this.orders = keyedOrders(plan);
    this.open = new Map(this.orders.map((order) => [order.key, order]));
    this.progress = new Progress(!json);
    this.draw();
  }

  get done(): number {
    return this.orders.length - this.open.size;
  }

  /** Lists the run if the folder holds it, from an earlier sweep or one that runs beside this. Says whether it does. */
  async recall(order: KeyedOrder): Promise<boolean> {
    const result = await readRun(this.folder, order, (message) => {
      if (!this.damaged.has(order.key)) this.note(`${message} Its run is done again.`);
      this.damaged.add(order.key);
    });
    if (result) this.list(order, result);
    return result !== null;
  }

  async keep(order: KeyedOrder, result: RunResult): Promise<void> {
    await keepRun(this.folder, order, result);
    this.list(order, result);
  }

  advance({ key }: KeyedOrder, share: number): void {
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

  private list(order: KeyedOrder, result: RunResult): void {
    this.open.delete(order.key);
    this.shares.delete(order.key);
    if (this.json) printJson({ ...lineOf(result), varied: order.variant.varied });
    this.draw();
  }

  private draw(): void {
    this.progress.update((this.done + sum([...this.shares.values()])) / this.orders.length, this.count());
  }

  private count(): string {
    return `${grouped(this.done)} of ${grouped(this.orders.length)} runs`;
  }
}
