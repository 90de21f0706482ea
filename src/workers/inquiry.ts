/** Answers questions about a run's past, beside the training that goes on. */
import { type Ablation, ablate } from '../core/training/ablation';
import type { Answer, Evolution, LabTypes, Question, Turn } from '../core/training/evolution';
import { reignAt } from '../core/training/history';
import type { Past } from '../core/training/past';
import { type Run, turnOf, type Watcher } from '../core/training/run';

/** Who is to play on the stage. */
export interface Cast<L extends LabTypes> {
  /** Whose task they play. */
  readonly generation: number;
  /** That generation's champion, unless another is given. */
  readonly champion?: L['champion'];
  /** Settings that differ from that generation's, such as another level. */
  readonly settings?: Partial<L['settings']>;
  /** The keys of parts of the brain that are switched off. */
  readonly off?: readonly string[];
  /** The `gen` and the rest of a link that opens on this cast, and words for it: `gait=27`, "this gait". See `ReplayKey`. */
  readonly link?: { readonly generation: number; readonly query: string; readonly name: string };
  /** Others to play beside it: a generation's champion, or one that is given. */
  readonly rivals?: readonly ({ readonly label: string } & ({ generation: number } | { champion: L['champion'] }))[];
}

export interface Rival<L extends LabTypes> {
  readonly label: string;
  readonly scene: L['scene'];
}

export interface Inquiry<L extends LabTypes> {
  /** Quick wherever the champions are still kept, as it leaves out the rest of the generation. */
  stage(cast: Cast<L>): Promise<{ scene: L['scene']; rivals: Rival<L>[] }>;
  /** The champion among the rest of its generation. */
  crowd(generation: number): Promise<L['scene']>;
  ablate(cast: Cast<L>): Promise<Ablation>;
  /** On the same scale as `ablate`'s, which can be a mean over more than the stage shows. */
  score(cast: Cast<L>): Promise<number>;
  /** One of the lab's own questions. */
  ask<K extends keyof L['questions']>(name: K, question: Question<L, K>): Promise<Answer<L, K>>;
}

/** A long sum lets messages through this often. */
const BREATH_MS = 30;

export function createInquiry<L extends LabTypes>(
  evolution: Evolution<L>,
  run: Run<L>,
  past: Past<L>,
  watcher: Watcher,
): Inquiry<L> {
  /** The share that the question itself last reported. It stands for the whole, and a recall's for one small step. */
  let ownShare: number | null = null;
  const recall = (generation: number): Promise<Run<L>> =>
    past.recall(run, generation, { ...watcher, onProgress: (share) => watcher.onProgress?.(ownShare ?? share) });
  const championOf = async (generation: number): Promise<L['champion']> =>
    reignAt(run.reigns, generation)?.champion ?? ((await recall(generation)).champion as L['champion']);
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
      const alone = (champion: L['champion'], off: readonly string[] = []): L['scene'] =>
        evolution.scene(evolution.without(champion, off, turn), null, turn);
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
      return evolution.scene(champion as L['champion'], state, turnOf(run, generation));
    },
    ablate: async (cast) =>
      ablate(evolution, cast.champion ?? (await championOf(cast.generation)), turnFor(cast), breathe),
    score: async (cast) =>
      evolution.without(cast.champion ?? (await championOf(cast.generation)), cast.off ?? [], turnFor(cast)).score,
    ask: (name, question) =>
      evolution.questions[name](question, {
        latest: run.generations - 1,
        recipe: run.recipe,
        kept: run.reigns.map(({ from }) => from),
        turnOf: (generation) => turnOf(run, generation),
        stateAfter: async (generation) => (await recall(generation)).state,
        championOf,
        breathe,
      }),
  };
}
