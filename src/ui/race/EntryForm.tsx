import { useEffect, useId, useRef, useState } from 'react';
import type { Entry } from '../../core/format/entry';
import type { LabTypes } from '../../core/training/lab-types';
import { withoutCopies } from '../../persistence/copies';
import { listRuns } from '../../persistence/list-runs';
import { describeStorageError } from '../../persistence/run-manager';
import type { Training } from '../../store/training';
import { Icon } from '../controls/Icon';
import { usePortraits } from '../runs/listing';
import { RunButton } from '../runs/RunButton';
import { shippedLink } from '../runs/shipped-link';
import { useShippedRuns } from '../shell/shell-context';
import type { LineUp } from './line-up';

/** The ways to enter a race: links, files, the open run, Runs and the shipped runs. */
export function EntryForm<L extends LabTypes>({ training, lineUp }: { training: Training<L>; lineUp: LineUp }) {
  const { lab } = training.rules;
  const id = useId();
  const [text, setText] = useState('');
  const [kept, setKept] = useState<readonly Entry[]>([]);
  const runs = usePortraits(kept);
  const picker = useRef<HTMLInputElement>(null);
  const shipped = useShippedRuns(lab);
  useEffect(() => {
    listRuns().then(
      (entries) => setKept(withoutCopies(entries.filter((entry) => entry.lab === lab))),
      (error: unknown) => lineUp.add([], [describeStorageError(error)]),
    );
  }, [lab, lineUp]);

  const addOpenRun = async (): Promise<void> =>
    lineUp.add([{ name: 'You', run: 'the open run', source: { file: await training.file() } }]);

  return (
    <section className="race-entry" aria-label="Add entrants">
      <label htmlFor={id}>
        <b>Share links</b> Paste many at once, from a chat or a spreadsheet. The words beside a link become its name.
      </label>
      <textarea
        id={id}
        className="input"
        rows={3}
        spellCheck={false}
        placeholder={`Ada: https://…#/${lab}?seed=7&gen=40`}
        value={text}
        onPaste={(event) => {
          if (text === '' && lineUp.addText(event.clipboardData.getData('text'))) event.preventDefault();
        }}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="race-buttons">
        <button type="button" className="button" onClick={() => lineUp.addText(text) && setText('')}>
          <Icon name="link" />
          Add links
        </button>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          <Icon name="openFile" />
          Add files
        </button>
        <span className="race-hint">or drop them here</span>
        <input
          ref={picker}
          type="file"
          aria-label="Files to enter"
          multiple
          hidden
          onChange={({ target }) => {
            void lineUp.addFiles([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
      <h3>Yours</h3>
      <div className="race-buttons race-kept">
        <Pick name="The open run" onPick={addOpenRun} />
        {runs?.map((run) => (
          <RunButton
            key={run.id}
            run={run}
            verb="Add"
            onClick={() => lineUp.add([{ name: run.name, run: run.link, source: { id: run.id } }])}
          />
        ))}
      </div>
      <h3>Trained champions</h3>
      <div className="race-buttons">
        {shipped.map((run) => (
          <Pick
            key={run.name}
            name={run.title}
            onPick={() => lineUp.add([{ name: run.title, run: run.name, source: { link: shippedLink(run) } }])}
          />
        ))}
      </div>
    </section>
  );
}

function Pick({ name, onPick }: { name: string; onPick(): void }) {
  return (
    <button type="button" className="button" aria-label={`Add ${name}`} onClick={onPick}>
      <Icon name="plus" />
      <span>{name}</span>
    </button>
  );
}
