/** Answers questions about a run's past, beside the training that goes on. */

import { type Ablation, ablate } from '../core/training/ablation';
import { without } from '../core/training/champion';
import { reignAt } from '../core/training/history';
import type { Champion } from '../core/training/individual';
import type { LabTypes } from '../core/training/lab-types';
import type { Past } from '../core/training/past';
import type { Watcher } from '../core/training/pool';
import type { Answer, Question, Questions } from '../core/training/questions';
import { answerQuestion } from '../core/training/questions';
import { type Run, turnOf } from '../core/training/run';
import { type Standalone, standaloneOf } from '../core/training/standalone';
import type { State } from '../core/training/state';
import type { Task } from '../core/training/task';
import type { Turn } from '../core/turn';

/** Who is to play on the stage. */
export interface Cast<L extends LabTypes> {
  /** Whose task they play. */
  readonly generation: number;
  /** That generation's champion, unless another is given. */
  readonly champion?: Champion;
  /** What to call a `champion` that this run did not breed. */
  readonly guest?: string;
  /** Settings that differ from that generation's, such as another level. */
  readonly settings?: Partial<L['settings']>;
  /** The keys of parts of the brain that are switched off. */
  readonly off?: readonly string[];
  /** The `gen` and the rest of a link that opens on this cast, and words for it: `gait=27`, "this gait". See `ReplayKey`. */
  readonly link?: { readonly generation: number; readonly query: string; readonly name: string };
  /** Others to play beside it: a generation's champion, or one that is given. */
  readonly rivals?: readonly ({ readonly label: string } & ({ generation: number } | { champion: Champion }))[];
}

export interface Rival<L extends LabTypes> {
  readonly label: string;
  readonly scene: L['scene'];
}

export interface Analysis<L extends LabTypes> {
  /** Quick wherever the champions are still kept, as it leaves out the rest of the generation. */
  stage(cast: Cast<L>): Promise<{ scene: L['scene']; rivals: Rival<L>[] }>;
  /** The champion among the rest of its generation. */
  crowd(generation: number): Promise<L['scene']>;
  ablate(cast: Cast<L>): Promise<Ablation>;
  /** On the same scale as `ablate`'s, which can be a mean over more than the stage shows. */
  score(cast: Cast<L>): Promise<number>;
  /** A scene's champion, for export. */
  standalone(cast: Cast<L> & { readonly champion: Champion }): Promise<Standalone>;
  ask<K extends keyof Questions>(name: K, question: Question<L, K>): Promise<Answer<L, K>>;
}

/** A long sum lets messages through this often. */
const BREATH_MS = 30;

export function createAnalysis<L extends LabTypes>(
  task: Task<L>,
  run: Run<L>,
  past: Past<L>,
  watcher: Watcher,
): Analysis<L> {
  /** The share that the question itself last reported. It stands for the whole, and a recall's for one small step. */
  let ownShare: number | null = null;
  const recall = (generation: number, needsParents = false): Promise<Run<L>> =>
    past.recall(
      run,
      generation,
      { ...watcher, onProgress: (share) => watcher.onProgress?.(ownShare ?? share) },
      needsParents,
    );
  const championOf = async (generation: number): Promise<Champion> =>
    reignAt(run.reigns, generation)?.champion ?? ((await recall(generation)).champion as Champion);
  const turnFor = ({ generation, settings }: Cast<L>): Turn<L['settings']> => {
    const turn = turnOf(run, generation);
    return { ...turn, settings: { ...turn.settings, ...settings } };
  };
  let breathed = performance.now();
  const breathe = async (share: number): Promise<void> => {
    ownShare = share;
    if (performance.now() - breathed < BREATH_MS) return;
    watcher.onProgress?.(share);
    await new Promise((resolve) => setTimeout(resolve));
    watcher.signal?.throwIfAborted();
    breathed = performance.now();
  };

  return {
    async stage(cast) {
      const turn = turnFor(cast);
      const alone = (champion: Champion, off: readonly string[] = []): L['scene'] =>
        task.scene(without(task, champion, off, turn), null, turn);
      const scene = alone(cast.champion ?? (await championOf(cast.generation)), cast.off);
      const rivals: Rival<L>[] = [];
      for (const rival of cast.rivals ?? []) {
        const champion = 'champion' in rival ? rival.champion : await championOf(rival.generation);
        rivals.push({ label: rival.label, scene: alone(champion) });
      }
      return { scene, rivals };
    },
    async crowd(generation) {
      const { champion, state } = await recall(generation);
      return task.scene(champion as Champion, state, turnOf(run, generation));
    },
    ablate: async (cast) => ablate(task, cast.champion ?? (await championOf(cast.generation)), turnFor(cast), breathe),
    score: async (cast) =>
      without(task, cast.champion ?? (await championOf(cast.generation)), cast.off ?? [], turnFor(cast)).score,
    standalone: async (cast) => standaloneOf(task, cast.champion, turnFor(cast), false),
    ask: (name, question) =>
      answerQuestion(task, name, question, {
        latest: run.generations - 1,
        recipe: run.recipe,
        kept: run.reigns.map(({ from }) => from),
        turnOf: (generation) => turnOf(run, generation),
        stateAfter: async (generation, needs) => (await recall(generation, needs?.parents)).state as State,
        championOf,
        breathe,
      }),
  };
}
