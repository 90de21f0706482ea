import { useEffect, useId, useRef, useState } from 'react';
import type { Guess, Guide } from '../../core/experiment/guide';
import { EXPERIMENT_KEY } from '../../persistence/link';
import { IconButton } from '../controls/IconButton';
import { LinkField } from '../controls/LinkField';
import { useLinkInView } from '../shell/view';

interface GuideTileProps {
  readonly lab: string;
  readonly guide: Guide;
  /** Whether the page's link names it. */
  readonly linked: boolean;
  /** The one with which it was started, while it is the open experiment. */
  readonly guess: Guess | null;
  /** The link that the guide's `watch` names. */
  readonly watchLink: string;
  onGuess(guess: Guess): void;
  onWatch(): void;
}

export function GuideTile({ lab, guide, linked, guess, watchLink, onGuess, onWatch }: GuideTileProps) {
  const id = useId();
  const tile = useRef<HTMLFieldSetElement>(null);
  const watchInView = useLinkInView(watchLink);
  const [sharing, setSharing] = useState(false);
  useEffect(() => {
    if (linked) tile.current?.scrollIntoView({ block: 'center' });
  }, [linked]);
  return (
    <fieldset ref={tile} className="experiment-tile" aria-labelledby={id} aria-current={linked}>
      <div className="experiment-head">
        <h3 id={id}>{guide.question}</h3>
        <IconButton
          icon="link"
          label="Link to this experiment"
          look="quiet"
          aria-expanded={sharing}
          onClick={() => setSharing(!sharing)}
        />
      </div>
      {sharing && (
        <LinkField
          label="Link for a class"
          link={new URL(`#/${lab}?${EXPERIMENT_KEY}=${guide.name}`, location.href).href}
        />
      )}
      <p className="analysis-note">
        {guide.setUp}{' '}
        {guide.watch && (
          <a href={watchInView} onClick={onWatch}>
            {guide.watch}
          </a>
        )}
      </p>
      <div className="experiment-guesses">
        {Object.keys(guide.answers).map((each) => (
          <button
            key={each}
            type="button"
            className="button"
            aria-pressed={each === guess}
            onClick={() => onGuess(each)}
          >
            {guide.answers[each]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
