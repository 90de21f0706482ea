import { use, useEffect } from 'react';
import { InputError, quote } from '../../core/input-error';
import { FIRST_SEED } from '../../core/lesson/lesson';
import { nearest } from '../../core/nearest';
import { MAX_SEED } from '../../core/recipe';
import { parseWhole } from '../../core/settings';
import { Notice } from '../controls/Notice';
import type { LabPageProps, PageLab } from '../shell/lab-page';
import { keepForOffline } from '../shell/offline';
import { ShellContext } from '../shell/shell-context';
import { LessonList } from './LessonList';
import { LessonPage } from './LessonPage';
import { type Entry, lessonLink, loadSyllabus } from './syllabus';

const syllabuses = new WeakMap<readonly PageLab[], Promise<Entry[]>>();

/** `#/lessons` is the list, and `#/lessons/NAME` one lesson. */
export default function Lessons({ route }: LabPageProps) {
  const { labs } = use(ShellContext);
  const loading = syllabuses.get(labs) ?? loadSyllabus(labs);
  syllabuses.set(labs, loading);
  const syllabus = use(loading);
  const name = route.lab.split('/').slice(1).join('/');
  const place = syllabus.findIndex((entry) => entry.name === name);
  const title = syllabus[place]?.lesson.title ?? 'Lessons';

  useEffect(() => {
    document.title = `${title} · Evolarium`;
    scrollTo(0, 0);
    keepForOffline();
  }, [title]);

  if (name === '') return <LessonList syllabus={syllabus} />;
  if (place < 0) {
    const names = syllabus.map((entry) => entry.name);
    const meant = name.length < 40 && nearest(name.toLowerCase(), names);
    const message = meant ? `Did you mean ${meant}?` : 'Choose one from the list.';
    return (
      <>
        <Notice title={`There is no lesson ${quote(name)}`} message={message} />
        <LessonList syllabus={syllabus} />
      </>
    );
  }
  try {
    const seed = seedIn(route.query);
    return <LessonPage key={`${name}?${seed}`} syllabus={syllabus} place={place} firstSeed={seed} />;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return (
      <Notice title="This link cannot be opened" message={error.message}>
        <a className="button primary" href={lessonLink({ name })}>
          Open the lesson
        </a>
      </Notice>
    );
  }
}

function seedIn(query: string): number {
  const params = new URLSearchParams(query);
  const other = [...params.keys()].find((key) => key !== 'seed');
  if (other !== undefined) throw new InputError(`A lesson's link takes only seed, and this has ${quote(other)}.`);
  return parseWhole('seed', params.get('seed') ?? String(FIRST_SEED), 0, MAX_SEED);
}
