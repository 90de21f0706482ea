import { useEffect, useEffectEvent, useId } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { plainText } from '../../core/race/names';
import { MAX_NOTE, STARTS, type Start, type View } from '../../persistence/view';
import { Dialog } from '../controls/Dialog';
import { Icon } from '../controls/Icon';
import type { SetPaused } from '../layout/cards';
import { usualKeys } from '../layout/catalogue';
import { useContents } from '../layout/contents-context';
import { useManagedRun } from '../runs/run-context';
import { useView } from '../shell/view';
import { groupsOf } from './choices';
import { Handout } from './Handout';
import { Preview } from './Preview';
import { startPresenting } from './present';
import { useClassLink } from './use-class-link';
import './LinkDialog.css';

interface Draft {
  readonly show: readonly string[];
  readonly note: string;
  readonly start: Start;
  readonly presents: boolean;
}

/** By lab. Closing the dialog to change a setting loses nothing. */
const drafts = createStore<Readonly<Record<string, Draft>>>(() => ({}));

const START_NAMES: Readonly<Record<Start, string>> = {
  start: "This run's seed and settings, from the start",
  now: 'Where this run stands now',
  own: "These settings, and a seed of each student's own",
};

/** Builds a teacher's link. The open run waits meanwhile, so the preview takes its place on the machine. */
export function LinkDialog({ setPaused, onClose }: { readonly setPaused?: SetPaused; onClose(): void }) {
  const id = useId();
  const contents = useContents();
  const { lab } = useManagedRun().manager.run;
  const open = useView();
  const draft = useStore(drafts)[lab] ?? {
    show: open.show ?? open.aside ?? usualKeys(contents),
    note: open.note,
    start: 'start',
    presents: false,
  };
  const change = (fields: Partial<Draft>): void => drafts.setState({ [lab]: { ...draft, ...fields } });
  const pause = useEffectEvent((paused: boolean) => setPaused?.(paused) ?? false);
  useEffect(() => {
    const was = pause(true);
    return () => void pause(was);
  }, []);

  const groups = groupsOf(contents);
  const show = groups.flatMap(({ choices }) => choices.flatMap(({ key }) => (draft.show.includes(key) ? key : [])));
  const letters = [...plainText(draft.note)];
  const view: View = {
    show: show.length > 0 ? show : null,
    note: letters.slice(0, MAX_NOTE).join(''),
    present: draft.presents ? draft.start : null,
  };
  const isLong = letters.length > MAX_NOTE;
  const shared = useClassLink(draft.start);

  return (
    <Dialog title="A teacher's link" onClose={onClose}>
      <div className="class-builder">
        <div className="class-form">
          <div className="class-field">
            <label htmlFor={id}>Note</label>
            <input
              id={id}
              className="input"
              placeholder="What should the class try?"
              autoComplete="off"
              aria-invalid={isLong}
              value={draft.note}
              onChange={({ target }) => change({ note: target.value })}
            />
            {isLong && (
              <p role="alert" className="input-error">
                A note can be at most {MAX_NOTE} characters long, not {letters.length}, so its end is left out.
              </p>
            )}
          </div>
          <fieldset className="class-start">
            <legend>Start from</legend>
            {STARTS.map((start) => (
              <label key={start}>
                <input type="radio" name={id} checked={start === draft.start} onChange={() => change({ start })} />
                {START_NAMES[start]}
              </label>
            ))}
          </fieldset>
          <div className="class-row">
            <h3>
              {show.length > 0 ? `Cards and settings: ${show.length} picked` : 'Nothing is picked, so everything shows'}
            </h3>
            <button type="button" className="button" onClick={() => change({ show: [] })}>
              Pick none
            </button>
          </div>
          <div className="class-groups">
            {groups.map(({ title, choices }) => (
              <fieldset key={title}>
                <legend>{title}</legend>
                {choices.map(({ key, title }) => (
                  <label key={key} title={key}>
                    <input
                      type="checkbox"
                      value={key}
                      checked={show.includes(key)}
                      onChange={({ target }) =>
                        change({ show: target.checked ? [...show, key] : show.filter((each) => each !== key) })
                      }
                    />
                    {title}
                  </label>
                ))}
              </fieldset>
            ))}
          </div>
        </div>
        {'fault' in shared ? (
          <p role="alert" className="input-error">
            {shared.fault}
          </p>
        ) : (
          <div className="class-result">
            <Preview key={shared.link} link={shared.link} view={view} />
            <Handout shared={shared} view={view}>
              <button
                type="button"
                className="button"
                onClick={() => startPresenting({ ...view, present: draft.start })}
              >
                <Icon name="fit" />
                Present now
              </button>
              <label>
                <input
                  type="checkbox"
                  checked={draft.presents}
                  onChange={({ target }) => change({ presents: target.checked })}
                />
                The link opens presenting
              </label>
            </Handout>
          </div>
        )}
      </div>
    </Dialog>
  );
}
