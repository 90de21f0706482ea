import { lazy, Suspense, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf, quote } from '../../../core/input-error';
import { plural } from '../../../core/words';
import { randomSeed } from '../../../persistence/link';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { copyText } from '../../../ui/controls/clipboard';
import { download } from '../../../ui/controls/download';
import { FilePicker } from '../../../ui/controls/FilePicker';
import { headOf } from '../../../ui/controls/file-head';
import { IconButton } from '../../../ui/controls/IconButton';
import { LinkField } from '../../../ui/controls/LinkField';
import { useFileClaim } from '../../../ui/runs/drop';
import type { Body } from '../model/body/body';
import { checkBody } from '../model/body/check';
import { decodeBody, encodeBody } from '../model/body/code';
import { STARTERS } from '../model/body/starters';
import { starterTask } from '../model/rules';
import type { Objective } from '../model/settings';
import type { CreatureTypes } from '../model/types';
import { draftStore, forgetDraft, type StoredDraft } from './drafts';
import { Thumbnail } from './Figure';
import './BodyCard.css';

const BodyEditor = lazy(async () => ({ default: (await import('./BodyEditor')).BodyEditor }));
const bodyFiles = () => import('../model/body/file');

/** What came of the last thing that the person asked for. */
interface Note {
  readonly lines: readonly string[];
  readonly refused?: boolean;
  /** A link that the browser would not copy. */
  readonly link?: string;
}

export function BodyCard({ training }: { readonly training: Training<CreatureTypes> }) {
  const settings = useStore(training.store, (state) => state.settings);
  const drafts = useStore(draftStore, (state) => state.drafts);
  const body = useMemo(() => decodeBody(settings.body), [settings.body]);
  const [editing, setEditing] = useState<{ origin: string | null; draft?: StoredDraft } | null>(null);
  const [note, setNote] = useState<Note | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  function startRun(next: Body, task = settings.task): void {
    const now = training.store.getState().settings;
    training.restartWith({ ...now, body: encodeBody(checkBody(next)), task, breedFrom: 'none' });
    setNote(null);
  }

  function apply(next: Body, task: Objective, keepBrain: boolean): void {
    if (!keepBrain) {
      startRun(next, task);
      return;
    }
    training.change('body', encodeBody(next));
    training.change('task', task);
    training.showChanges();
    setNote(null);
  }

  async function openBody(file: File): Promise<void> {
    const read = await (await import('./open-file')).openBodyFile(file);
    startRun(read.body, read.task);
    setNote({ lines: [`Opened ${quote(file.name)}.`, ...read.notes] });
  }

  useFileClaim(async (file) => {
    const { isBodyFile } = await bodyFiles();
    if (!isBodyFile(file.name, await headOf(file))) return false;
    await openBody(file);
    return true;
  });

  const refuse = (what: string) => (error: unknown) =>
    setNote({ lines: [`${what} ${messageOf(error)}`], refused: true });

  async function save(): Promise<void> {
    const { formatBody } = await bodyFiles();
    download(
      new Blob([formatBody(body, settings.task)], { type: 'application/json' }),
      `${body.name || 'creature'}.body.json`,
    );
  }

  async function copyLink(): Promise<void> {
    const query = new URLSearchParams({ body: settings.body, task: settings.task });
    const link = new URL(`#/${training.rules.lab}?${query}`, location.href).href;
    if (await copyText(link)) setNote({ lines: ['Link copied. It starts a new run with this body.'] });
    else setNote({ lines: ['The browser did not allow copying, so copy the link from here.'], link });
  }

  return (
    <Card title="Body" className="body-card">
      <div className="body-present">
        <div className="body-portrait">
          <Thumbnail body={body} />
        </div>
        <div className="body-facts">
          <strong>{body.name}</strong>
          <span>
            {plural(body.joints.length, 'joint')}, {plural(body.muscles.length, 'muscle')}
          </span>
        </div>
        <IconButton icon="openFile" look="quiet" label="Open a body file" onClick={() => picker.current?.click()} />
        <IconButton
          icon="saveFile"
          look="quiet"
          label="Download the body"
          onClick={() => save().catch(refuse('The body cannot be downloaded.'))}
        />
        <IconButton icon="link" look="quiet" label="Copy a link to the body" onClick={copyLink} />
      </div>
      <div className="body-actions">
        <button type="button" className="button primary" onClick={() => setEditing({ origin: settings.body })}>
          Edit body
        </button>
        <button type="button" className="button" onClick={() => setEditing({ origin: null })}>
          Draw a new one
        </button>
        <button
          type="button"
          className="button"
          title="A new run with this body and a new seed"
          onClick={() => training.restart(randomSeed())}
        >
          Restart from noise
        </button>
      </div>
      <fieldset className="body-starters" aria-label="Start a new run with a starter body">
        {Object.entries(STARTERS).map(([name, starter]) => (
          <button
            key={name}
            type="button"
            className="button"
            aria-current={name === settings.body}
            onClick={() => startRun(starter, starterTask(name))}
          >
            <Thumbnail body={starter} />
            {starter.name}
          </button>
        ))}
      </fieldset>
      {drafts.map(({ id, origin, body: { name, joints } }, place) => (
        <div key={id} className="body-draft">
          <span>
            Unfinished: {name}, {plural(joints.length, 'joint')}
          </span>
          <button
            type="button"
            className="button"
            aria-label={`Continue ${name}`}
            onClick={() => setEditing({ origin, draft: drafts[place] })}
          >
            Continue
          </button>
          <IconButton
            icon="bin"
            look="quiet"
            label={`Discard ${name}`}
            onClick={() => confirm(`Discard the unfinished drawing ${quote(name)}?`) && forgetDraft(id)}
          />
        </div>
      ))}
      <div className="body-note" aria-live="polite">
        {note?.lines.map((line) => (
          <p key={line} className={note.refused ? 'input-error' : undefined}>
            {line}
          </p>
        ))}
        {note?.link && <LinkField label="Link to the body" link={note.link} />}
      </div>
      <FilePicker
        ref={picker}
        onPick={(file) => openBody(file).catch(refuse(`${quote(file.name)} cannot be opened.`))}
      />
      <Suspense>
        {editing && <BodyEditor {...editing} settings={settings} onApply={apply} onClose={() => setEditing(null)} />}
      </Suspense>
    </Card>
  );
}
