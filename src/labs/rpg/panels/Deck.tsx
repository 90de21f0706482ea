import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { MOVES, type Move } from '../model/fight';
import { type Action, phaseOf, refusalOf } from '../model/game';
import { forecast, MOVE_NAMES } from '../model/narration';
import { type ArenaRun, MOVE_CODES } from '../model/run';
import { STAT_NAMES, STATS, type Stat } from '../model/stats';
import { Emblem } from '../stage/Emblem';
import { Swatch } from './Swatch';
import './Deck.css';

const USES: Readonly<Record<Stat, string>> = {
  health: '5 more hit points each',
  atk: 'Harder strikes',
  def: 'Softer claws and crushes',
  magic: 'Harder spells',
  mDef: 'Softer hexes and blasts',
};

interface DeckProps {
  readonly run: ArenaRun;
  play(...actions: Action[]): void;
}

export function keyOf(action: Action): string {
  return action === 'undo' ? 'U' : MOVE_CODES[action].toUpperCase();
}

/** The points that were spent before this fight, to spend in the same way again. */
function lastSpending({ bouts }: ArenaRun): Stat[] {
  const [before, last] = bouts.slice(-2);
  return last ? STATS.flatMap((stat) => Array<Stat>(last.player[stat] - before.player[stat]).fill(stat)) : [];
}

/** The choices: four moves in a fight, and five stats after a win. */
export function Deck({ run, play }: DeckProps) {
  const { game } = run;
  const spending = phaseOf(game) === 'won';
  const deck = useRef<HTMLFieldSetElement>(null);
  const used = useRef(false);
  // The button that had the focus goes with its phase. The deck takes it, as another button would take a second press too.
  useLayoutEffect(() => {
    if (used.current && document.activeElement === document.body) deck.current?.focus({ preventScroll: true });
    used.current = false;
  }, [spending]);

  const frame = {
    ref: deck,
    tabIndex: -1,
    // That second press must not scroll the page either.
    onKeyDown: (event: KeyboardEvent) => event.key === ' ' && event.target === deck.current && event.preventDefault(),
  };

  // Not `disabled`, which would drop the focus in mid-game.
  const choice = (action: Action, className: string, content: ReactNode, title?: string) => (
    <button
      key={action}
      type="button"
      className={`button ${className}`}
      aria-disabled={refusalOf(game, action) !== null}
      aria-keyshortcuts={keyOf(action)}
      title={refusalOf(game, action) ?? title}
      onClick={() => {
        used.current = true;
        play(action);
      }}
    >
      {content}
      <span className="deck-key" aria-hidden="true">
        {keyOf(action)}
      </span>
    </button>
  );

  if (!spending) {
    const outlook = (move: Move): string =>
      phaseOf(game) === 'lost' ? '' : (refusalOf(game, move) ?? forecast(game, move).join(', '));
    return (
      <fieldset {...frame} className="deck moves" aria-label="Your move">
        {MOVES.map((move) =>
          choice(
            move,
            'deck-card',
            <>
              <strong>
                <Emblem of={move} />
                {MOVE_NAMES[move]}
                {move === 'potion' && ` ×${game.potions}`}
              </strong>{' '}
              <small>{outlook(move)}</small>
            </>,
          ),
        )}
      </fieldset>
    );
  }

  const again = lastSpending(run);
  const canRepeat = again.length > 0 && game.spent.length === 0;
  return (
    <fieldset {...frame} className="deck points" aria-label="Spend your points">
      {STATS.map((stat) => {
        const added = game.player[stat] - game.brood.against[stat];
        return choice(
          stat,
          'deck-card',
          <>
            <strong>
              <Swatch stat={stat} />
              {STAT_NAMES[stat]}
            </strong>{' '}
            <small>
              <b>{game.player[stat]}</b> {added > 0 && `(+${added})`}
            </small>
          </>,
          USES[stat],
        );
      })}
      <div className="deck-end">
        {choice('undo', '', 'Undo')}
        <button
          type="button"
          className="button"
          aria-disabled={!canRepeat}
          title="Spend the points as you did last time"
          onClick={() => canRepeat && play(...again)}
        >
          As before
        </button>
        {choice(
          'next',
          game.points > 0 ? '' : 'primary',
          game.points > 0 ? `${game.points} left to spend` : 'Next fight',
        )}
      </div>
    </fieldset>
  );
}
