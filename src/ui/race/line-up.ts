/** Who is entered in a lab's race, and on what. It is kept in the browser, so a reload loses nothing. */
import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../core/input-error';
import type { Choices } from '../../core/race/conditions';
import { uniqueName } from '../../core/race/names';
import type { Named, Refused } from '../../core/race/standings';
import type { LabRules } from '../../core/settings';
import { counted, listed } from '../../core/words';
import { addEntrant, changeEntrant, readLineUp, removeEntrants, writeChoices } from '../../persistence/line-ups';
import { checkListLength, describeUnused, type ListedLink, linksIn } from '../../persistence/link-list';
import { nameByRun } from '../../persistence/link-run';
import { describeStorageError } from '../../persistence/run-manager';
import { ENTRANT_COLOURS } from '../../render/palette';
import { type EntryAnswer, type EntrySource, enterRace, holdRace, type RaceAnswer } from '../../workers/race';

/** With those that could not race. */
export const MAX_ENTRANTS = 200;

export interface Applicant extends Named {
  readonly source: EntrySource;
}

export interface Entry extends Applicant {
  readonly id: number;
  readonly colour: string;
  /** There while it is read or recomputed. */
  readonly work?: { readonly share: number; readonly stop: AbortController };
  readonly answer?: EntryAnswer;
  readonly error?: string;
}

export interface Race extends RaceAnswer {
  /** Those who raced, in the order of `scenes`. */
  readonly entries: readonly Entry[];
  readonly refused: readonly Refused[];
}

interface LineUpState {
  readonly entries: readonly Entry[];
  /** The id of the first of those that the person last added. A line-up that is read back adds nobody. */
  readonly added: number | null;
  readonly choices: Choices;
  readonly race: Race | null;
  /** What went wrong with the last thing that was asked for. */
  readonly problem: string | null;
}

export type LineUp = ReturnType<typeof createLineUp>;

const lineUps = new Map<string, LineUp>();

export function lineUpOf(rules: LabRules): LineUp {
  const lineUp = lineUps.get(rules.lab) ?? createLineUp(rules);
  lineUps.set(rules.lab, lineUp);
  return lineUp;
}

function createLineUp(rules: LabRules) {
  const { lab } = rules;
  const store = createStore<LineUpState>(() => ({
    entries: [],
    added: null,
    choices: { set: [], round: 1 },
    race: null,
    problem: null,
  }));
  const { getState, setState } = store;
  let [lastId, lastRace] = [0, 0];
  /** From the press of Start, which is before there is a race to show. */
  let isOn = false;

  const others = (id: number): Entry[] => getState().entries.filter((entry) => entry.id !== id);
  const change = (id: number, fields: Partial<Entry>): void =>
    setState(({ entries }) => ({
      entries: entries.map((entry) => (entry.id === id ? { ...entry, ...fields } : entry)),
    }));

  readLineUp(lab).then(
    ({ entries, choices = getState().choices }) => {
      const since = getState().entries;
      setState({ choices, entries: [] });
      for (const kept of entries) {
        // The same list may have been pasted in two tabs.
        if ('link' in kept.source && isEntered(kept)) keep(removeEntrants(lab, [kept.id]));
        else if (kept.answer || kept.error) enter(kept);
        else void load(enter(kept), false);
      }
      for (const entry of since) enter(entry);
    },
    // The list of saved runs beside it says why storage cannot be read.
    () => {},
  );

  /** The race goes on whether or not the write holds. */
  function keep(writing: Promise<unknown>): void {
    writing.catch((error: unknown) =>
      setState(({ problem }) => ({ problem: problem ?? `This line-up is not saved. ${describeStorageError(error)}` })),
    );
  }

  function newId(): number {
    lastId = Math.max(lastId + 1, 1000 * Date.now());
    return lastId;
  }

  /** Gives it a name of its own, and the colour that the fewest have. One that is listed already keeps its id. */
  function enter(applicant: Applicant & Partial<Entry>): Entry {
    const { entries } = getState();
    const counts = ENTRANT_COLOURS.map((own) => entries.filter(({ colour, error }) => colour === own && !error).length);
    const colour = ENTRANT_COLOURS[counts.indexOf(Math.min(...counts))];
    const taken = entries.map(({ name }) => name);
    const entry = { ...applicant, id: applicant.id ?? newId(), colour, name: uniqueName(applicant.name, taken) };
    setState({ entries: [...entries, entry] });
    return entry;
  }

  async function load({ id, source }: Entry, verifies: boolean): Promise<void> {
    const stop = new AbortController();
    const onProgress = (share: number): void => change(id, { work: { share, stop } });
    onProgress(0);
    try {
      const answer = await enterRace(
        { lab, source, verifies, base: document.baseURI },
        { signal: stop.signal, onProgress },
      );
      change(id, { work: undefined, answer });
    } catch (error) {
      // One whose check is cancelled stays as it was, unchecked.
      const stays = verifies && stop.signal.aborted;
      const why = stop.signal.aborted ? 'Cancelled.' : messageOf(error);
      change(id, { work: undefined, ...(!stays && { answer: undefined, error: why }) });
    }
    const entry = getState().entries.find((each) => each.id === id);
    if (entry) keep(changeEntrant(lab, id, { answer: entry.answer, error: entry.error }));
  }

  function add(applicants: readonly Applicant[], problems: readonly string[] = []): void {
    const left: string[] = [];
    const place = getState().entries.length;
    for (const applicant of applicants) {
      if (getState().entries.length >= MAX_ENTRANTS) {
        left.push(applicant.name);
        continue;
      }
      const entry = enter(applicant);
      keep(addEntrant(lab, entry));
      void load(entry, false);
    }
    const who = left.length > 5 ? `${left.length} more` : listed(left);
    const full = `The page ranks at most ${MAX_ENTRANTS}, so ${who} stayed out. The command evolarium rank takes more.`;
    setState({
      added: getState().entries.at(place)?.id ?? null,
      problem: [...problems, ...(left.length > 0 ? [full] : [])].join(' ') || null,
    });
  }

  const applicantOf = ({ name, link }: ListedLink): Applicant => ({
    name: nameByRun(rules, { name, link }),
    run: link,
    source: { link },
  });

  const isEntered = ({ name, run }: Applicant): boolean =>
    getState().entries.some((entry) => entry.run === run && entry.name === uniqueName(name, []) && !entry.error);

  /** A file that is no list of links is taken for a run, whose reader says what is wrong with it. */
  async function applicantsOf(file: File): Promise<Applicant[]> {
    const name = file.name.replace(/\.[^.]*$/, '');
    try {
      checkListLength(file.size);
      const text = (await file.text()).trim();
      const found = text.startsWith('{') ? [] : linksIn(text).links.map(applicantOf);
      if (found.length > 0) return found[0].run === text ? [{ ...found[0], name }] : found;
    } catch {}
    return [{ name, run: file.name, source: { file } }];
  }

  async function start(): Promise<void> {
    const { entries: all, choices } = getState();
    const serial = ++lastRace;
    isOn = true;
    const entries = all.filter(({ answer }) => answer);
    const field = entries.flatMap(({ name, run, answer }) => (answer ? { name, run, ...answer } : []));
    const refused = all.flatMap(({ name, run, error, answer }) =>
      answer ? [] : { name, run, error: error ?? 'It was still being recomputed.' },
    );
    const outcome = await holdRace(lab, field, choices).then(
      (answer) => ({ race: { ...answer, entries, refused }, problem: null }),
      (error: unknown) => ({ problem: messageOf(error) }),
    );
    if (serial !== lastRace) return;
    setState(outcome);
    isOn = getState().race !== null;
  }

  return {
    store,
    add,
    start,
    /** Returns whether the text had a link. */
    addText(text: string): boolean {
      try {
        const { links, unused } = linksIn(text);
        // A teacher pastes the whole sheet again when late links have come in.
        const fresh = links.map(applicantOf).filter((each) => !isEntered(each));
        const passed = [
          ...(unused.length > 0 ? [describeUnused(unused)] : []),
          ...(fresh.length < links.length ? [`Entered already: ${counted(links.length - fresh.length, 'link')}.`] : []),
        ];
        add(fresh, links.length > 0 ? passed : ['There is no share link in this text. Share gives one.']);
        return links.length > 0;
      } catch (error) {
        setState({ problem: messageOf(error) });
        return false;
      }
    },
    async addFiles(files: readonly File[]): Promise<void> {
      add((await Promise.all(files.map(applicantsOf))).flat());
    },
    rename(id: number, wanted: string): void {
      const taken = others(id).map((entry) => entry.name);
      const name = uniqueName(wanted, taken);
      change(id, { name });
      keep(changeEntrant(lab, id, { name }));
    },
    remove(leaving: readonly Entry[]): void {
      for (const { work } of leaving) work?.stop.abort();
      const ids = leaving.map(({ id }) => id);
      setState({ entries: getState().entries.filter(({ id }) => !ids.includes(id)), problem: null });
      keep(removeEntrants(lab, ids));
    },
    cancel(): void {
      for (const { work } of getState().entries) work?.stop.abort();
    },
    verify(): void {
      for (const entry of getState().entries) if (isUnverified(entry)) void load(entry, true);
    },
    /** A race that is on is held again. */
    choose(choices: Choices): void {
      setState({ choices });
      keep(writeChoices(lab, choices));
      if (isOn) void start();
    },
    leaveRace(): void {
      lastRace++;
      isOn = false;
      setState({ race: null, problem: null });
    },
  };
}

export function isUnverified({ answer, work }: Entry): boolean {
  return answer !== undefined && answer.fault === undefined && !work;
}
