/** Who scored what in a race, and the table of it. The page and `rank` show the same. */
import papa from 'papaparse';
import type { Result } from '../episode';
import type { Seen } from '../training/race-rules';
import type { Task } from '../training/task';
import type { Turn } from '../turn';
import { digest } from '../typed-json';
import { fixed } from '../words';
import { type Conditions, raceRulesOf, settingsFor } from './conditions';
import type { Entrant } from './entrant';

export interface Named {
  readonly name: string;
  /** What it came from, as it was given. */
  readonly run: string;
}

/** One that could not race. */
export interface Refused extends Named {
  readonly error: string;
}

export interface Entered extends Named {
  readonly entrant: Entrant;
  /** There once it has been recomputed: null, or what differs. One that differs gets no place. */
  readonly fault?: string | null;
}

export interface Played extends Entered {
  readonly result: Result;
}

export interface Standing extends Named, Pick<Result, 'score' | 'ending' | 'frames'> {
  /** Equal scores share one, and the next is left out: 1, 1, 3. */
  readonly place: number | null;
  readonly evaluations: number;
  readonly generations: number;
  readonly seen: Seen;
  readonly verified?: boolean;
  readonly note: string;
}

const SEEN_NOTES: Record<Seen, string> = { yes: 'It trained here.', maybe: 'It may have trained here.', no: '' };

/** No trial in a race reads the seed or the generation. */
export function raceTurn(entrant: Entrant, conditions: Conditions): Turn {
  return { seed: 0, generation: 0, settings: settingsFor(entrant, conditions) };
}

export function play(task: Task, entrant: Entrant, conditions: Conditions): Result {
  const { genome } = entrant.champion;
  const turn = raceTurn(entrant, conditions);
  return task.race?.play?.(genome, turn.settings, conditions.round) ?? task.trials(genome, turn)[0];
}

/** Best first. Those who tie stay in the order of entry. */
export function standingsOf(task: Task, played: readonly Played[], conditions: Conditions): Standing[] {
  const ordered = played.toSorted((a, b) => b.result.score - a.result.score);
  const placed = ordered.filter(({ fault }) => !fault);
  const brains = ordered.map(({ entrant }) => digest(entrant.champion.genome));
  return ordered.map(({ name, run, entrant, fault, result: { score, ending, frames } }, index) => {
    const { recipe, evaluations, generations } = entrant;
    const seen = raceRulesOf(task).seen(recipe, settingsFor(entrant, conditions));
    const twin = ordered.find((_, other) => other !== index && brains[other] === brains[index]);
    const untrained = generations === 1 && 'It is from generation 0, so it is untrained.';
    const notes = [fault, SEEN_NOTES[seen], untrained, twin && `It has the same brain as ${twin.name}.`];
    return {
      place: fault ? null : 1 + placed.findIndex(({ result }) => result.score === score),
      ...{ name, run, score, ending, frames, evaluations, generations, seen },
      ...(fault !== undefined && { verified: fault === null }),
      note: notes.filter(Boolean).join(' '),
    };
  });
}

/** As in "3", or "3=" for a shared place. */
export function placeText({ place }: Standing, standings: readonly Standing[]): string {
  if (place === null) return '-';
  return `${place}${standings.filter((each) => each.place === place).length > 1 ? '=' : ''}`;
}

/** So many that scores which differ do not look like a tie. */
export function decimalsOf(standings: readonly Standing[]): number {
  const scores = [...new Set(standings.map(({ score }) => score))];
  const tellsApart = (decimals: number) => new Set(scores.map((each) => fixed(each, decimals))).size === scores.length;
  return [2, 3, 4, 5].find(tellsApart) ?? 6;
}

/** Those who could not race come last, so that nobody is missing from it. */
export function formatCsv(standings: readonly Standing[], refused: readonly Refused[], { title }: Conditions): string {
  const verifies = standings.some(({ verified }) => verified !== undefined);
  const rowOf = (row: Named & Partial<Standing>): object => {
    const { place, name, score, ending, evaluations, generations, verified, seen, note, run } = row;
    const checked = verifies && { verified };
    return { place, name, score, ending, evaluations, generations, ...checked, seen, note, course: title, run };
  };
  const rows = [...standings, ...refused.map(({ error, ...named }) => ({ ...named, note: error }))].map(rowOf);
  const text = `${papa.unparse(rows, { escapeFormulae: true })}\r\n`;
  // Without this mark a spreadsheet does not read names as UTF-8.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
