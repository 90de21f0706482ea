import { useId } from 'react';
import { randomSeed } from '../../../persistence/link';
import type { ArenaRun } from '../model/run';
import { summarise } from '../model/why';
import type { Session } from '../session';

/** Over the stage, after a lost fight. */
export function Summary({ run, session }: { readonly run: ArenaRun; readonly session: Session }) {
  const id = useId();
  const [verdict, ...details] = summarise(run);
  return (
    <section className="arena-summary" aria-labelledby={id}>
      <h2 id={id}>{verdict}</h2>
      {details.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div>
        <button type="button" className="button primary" onClick={() => session.restart(randomSeed())}>
          New run
        </button>
        <button type="button" className="button" onClick={() => session.restart(run.recipe.seed)}>
          Same seed
        </button>
        <button
          type="button"
          className="button"
          title="The monsters breed on. You gain no points, and later wins do not count."
          onClick={() => session.play('next')}
        >
          Fight on
        </button>
      </div>
    </section>
  );
}
