import type { Lesson } from '../../core/lesson/lesson';
import { rivalColour } from '../../render/palette';

export function Emblem({ lesson, place }: { readonly lesson: Lesson; readonly place: number }) {
  return (
    <svg className="lesson-emblem" viewBox="-6 -6 60 60" style={{ background: rivalColour(place) }} aria-hidden="true">
      <path d={lesson.emblem} />
    </svg>
  );
}
