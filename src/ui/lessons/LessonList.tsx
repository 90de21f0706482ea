import { forgetDone, useDone } from './done';
import { Emblem } from './Emblem';
import { type Entry, lessonLink } from './syllabus';
import '../controls/controls.css';
import './LessonList.css';

export function LessonList({ syllabus }: { readonly syllabus: readonly Entry[] }) {
  const { names } = useDone();
  const left = syllabus.filter(({ name }) => !names.includes(name));
  const done = syllabus.length - left.length;
  return (
    <div className="lessons">
      <div className="lessons-head">
        <div>
          <h2>How does anything learn with no teacher?</h2>
          <p>
            Find out in {syllabus.length} lessons of about five minutes. In each you predict, change one thing, watch,
            and read what happened. Nothing is recorded beforehand: every run is made on your machine.
          </p>
        </div>
        <div className="lessons-progress">
          {left.length > 0 && (
            <a className="button primary" href={lessonLink(left[0])}>
              {done === 0 ? 'Start with' : 'Go on with'} lesson {syllabus.indexOf(left[0]) + 1}
            </a>
          )}
          <span aria-live="polite">
            {done} of {syllabus.length} done
          </span>
          {done > 0 && (
            <button type="button" className="button quiet" onClick={forgetDone}>
              Clear the ticks
            </button>
          )}
        </div>
      </div>
      <ol className="lesson-list" aria-label="Lessons">
        {syllabus.map((entry, place) => (
          <li key={entry.name}>
            <Emblem lesson={entry.lesson} place={place} />
            <div>
              <h3>
                <a href={lessonLink(entry)}>
                  {place + 1}. {entry.lesson.title}
                </a>
              </h3>
              <p>{entry.lesson.hook}</p>
              <p className="lesson-tags">
                {entry.labTitle} {names.includes(entry.name) && <b>✓ Done</b>}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
