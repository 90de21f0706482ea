/** The lessons of all labs, in the order in which they are taught. */
import type { Lesson } from '../../core/lesson/lesson';
import type { PageLab } from '../shell/lab-page';
import type { LessonLab } from './lesson-lab';

export interface Entry {
  /** In links. */
  readonly name: string;
  readonly lesson: Lesson;
  readonly lab: LessonLab;
  readonly labTitle: string;
}

export async function loadSyllabus(labs: readonly Pick<PageLab, 'title' | 'lessons'>[]): Promise<Entry[]> {
  const lists = labs.map(async ({ title, lessons }) => {
    const lab = await lessons?.();
    if (!lab) return [];
    return Object.entries(lab.lessons).map(([path, lesson]) => {
      return { name: path.replace(/^.*\/|\.ts$/g, ''), lesson, lab, labTitle: title };
    });
  });
  return (await Promise.all(lists)).flat().sort((a, b) => a.lesson.order - b.lesson.order);
}

export function lessonLink({ name }: Pick<Entry, 'name'>): string {
  return `#/lessons/${name}`;
}
