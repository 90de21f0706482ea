import { useState } from 'react';
import { type ChampionFormat, formatChampion } from '../../core/format/champion-file';
import { messageOf } from '../../core/input-error';
import type { RunManager } from '../../persistence/run-manager';
import { Dialog } from '../controls/Dialog';
import { download } from '../controls/download';
import { downloadRun } from './downloads';
import './DownloadDialog.css';

const FORMATS: readonly { format: ChampionFormat; label: string; type: string; meaning: string }[] = [
  {
    format: 'js',
    label: 'Champion as JavaScript',
    type: 'text/javascript',
    meaning: 'One module with no imports. Its act(observation) plays as the champion does.',
  },
  {
    format: 'json',
    label: 'Champion as JSON',
    type: 'application/json',
    meaning: 'Its network and settings, to read from any language.',
  },
];

export function DownloadDialog({ manager, onClose }: { readonly manager: RunManager; onClose(): void }) {
  // The stage moves on behind the dialog.
  const [staged] = useState(() => manager.run.champion?.() ?? null);
  const [failure, setFailure] = useState<string | null>(null);

  async function downloadChampion({ format, type }: (typeof FORMATS)[number]): Promise<void> {
    if (!staged) return;
    const champion = await staged.standalone();
    const name = `${staged.fileName}-champion.${format}`;
    download(new Blob([formatChampion(champion, format)], { type }), name);
  }

  return (
    <Dialog title="Download" onClose={onClose}>
      {(close) => {
        const attempt = (saving: Promise<void>) => saving.then(close, (error) => setFailure(messageOf(error)));
        return (
          <div className="downloads">
            <button type="button" className="button primary" onClick={() => attempt(downloadRun(manager))}>
              The whole run
            </button>
            <p>To open again, here or with the command, and go on training.</p>
            <h3>{staged ? `On the stage, from generation ${staged.generation}` : 'No champion is on the stage yet'}</h3>
            {FORMATS.map((each) => [
              <button
                key={each.format}
                type="button"
                className="button"
                disabled={!staged}
                onClick={() => attempt(downloadChampion(each))}
              >
                {each.label}
              </button>,
              <p key={each.type}>{each.meaning}</p>,
            ])}
            {failure !== null && (
              <div role="alert" className="input-error">
                Nothing was downloaded. {failure}
              </div>
            )}
          </div>
        );
      }}
    </Dialog>
  );
}
