import { useMemo, useState } from 'react';
import { messageOf } from '../../core/input-error';
import { type Legend, TILE_KINDS, type TileKind, USUAL_LEGEND } from '../../core/platform/legend';
import { guessLegend } from '../../core/platform/legend-guess';
import { counted } from '../../core/words';
import { Dialog } from '../controls/Dialog';
import { DropTarget, type TakeFiles } from '../controls/drop';
import { showLevel } from './files';
import { LegendPreview } from './LegendPreview';
import type { LegendQuestion, Session } from './session';
import './LegendDialog.css';

interface LegendDialogProps {
  readonly session: Session;
  readonly question: LegendQuestion;
  readonly onDrop: TakeFiles;
}

/** Earlier answers, until the page is left: levels of one legend tend to come in numbers. */
const answered = new Map<string, TileKind>();

/** Asks what the characters of a grid in another legend stand for. */
export function LegendDialog({ session, question, onDrop }: LegendDialogProps) {
  const { title, grid, read } = question;
  const [first] = useState(() => {
    const guesses = guessLegend(grid);
    return new Map([...guesses].map(([character, guess]) => [character, answered.get(character) ?? guess]));
  });
  const [legend, setLegend] = useState<Legend>(first);
  const [pointed, setPointed] = useState<string | null>(null);
  const outcome = useMemo(() => {
    try {
      return { level: read(legend) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }, [read, legend]);

  function choose(character: string, chosen: TileKind): void {
    const next = new Map(legend).set(character, chosen);
    if (chosen === USUAL_LEGEND.get(character)) next.delete(character);
    setLegend(next);
    setPointed(character);
  }

  const fields = (characters: readonly string[]) => (
    <div className="legend-fields">
      {characters.map((character) => (
        <label key={character} onPointerEnter={() => setPointed(character)}>
          <kbd>{nameOf(character)}</kbd>
          <small>{counted(grid.places.get(character)?.length ?? 0, 'tile')}</small>
          <select
            className="input"
            aria-label={`${nameOf(character)} is`}
            value={legend.get(character) ?? USUAL_LEGEND.get(character)}
            onFocus={() => setPointed(character)}
            onChange={({ target }) => choose(character, target.value as TileKind)}
          >
            {TILE_KINDS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
  const known = [...grid.places.keys()].filter((character) => !first.has(character));

  return (
    <Dialog title="What are these tiles?" onClose={() => session.ask(null)}>
      {(close) => (
        <div className="legend">
          <DropTarget onDrop={onDrop} />
          <p>{title} has another legend. These are guesses, so check them against the picture.</p>
          <LegendPreview grid={grid} legend={legend} layout={outcome.level?.drawing.layout} pointed={pointed} />
          {fields([...first.keys()])}
          {known.length > 0 && (
            <details>
              <summary>{counted(known.length, 'character')} read as usual</summary>
              {fields(known)}
            </details>
          )}
          <p className="input-error" aria-live="polite">
            {outcome.refusal}
          </p>
          <button
            type="button"
            className="button primary"
            disabled={!outcome.level}
            onClick={() => {
              if (outcome.level) showLevel(session, title, outcome.level);
              for (const [character, chosen] of legend) answered.set(character, chosen);
              close();
            }}
          >
            Open the level
          </button>
        </div>
      )}
    </Dialog>
  );
}

/** One that cannot be seen is spelled out. */
function nameOf(character: string): string {
  if (!/[\p{Z}\p{C}\p{M}]/u.test(character)) return character;
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return { ' ': 'space', '\t': 'tab' }[character] ?? `U+${number}`;
}
