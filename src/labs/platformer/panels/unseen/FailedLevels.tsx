import { useState } from 'react';
import { useStore } from 'zustand';
import { progressOf } from '../../../../core/formula/progress';
import { TILE } from '../../../../core/platform/constants';
import { buildLevel } from '../../../../core/platform/level';
import type { Training } from '../../../../store/training';
import { Icon } from '../../../../ui/controls/Icon';
import { IconButton } from '../../../../ui/controls/IconButton';
import { progressAt } from '../../model/agent/measures';
import { generateLevel } from '../../model/levels/generator';
import type { PlatformerTypes } from '../../model/types';
import { endingWords } from '../../stage/signs';
import type { Report } from './evaluation';
import { castOn, unseenLine } from './tour';

const PAGE = 6;

interface FailedLevelsProps {
  readonly training: Training<PlatformerTypes>;
  readonly report: Report;
}

export function FailedLevels({ training, report: { agent, failed, settings } }: FailedLevelsProps) {
  const playing = useStore(training.store, (state) => state.visit?.cast.settings?.levelSeed);
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(failed.length / PAGE) - 1);
  const page = Math.min(wanted, last);
  const shown = failed.slice(page * PAGE, (page + 1) * PAGE);
  const watch = (seed: number): void => {
    void training.visit(castOn(seed, agent, settings), unseenLine(seed, agent));
    training.setPaused(false);
  };

  return (
    <>
      <div className="unseen-pager">
        <h3>Levels that it failed</h3>
        <span className="analysis-note">
          {failed.length === 0 ? 'None' : `${page * PAGE + 1}–${page * PAGE + shown.length} of ${failed.length}`}
        </span>
        <IconButton icon="stepBack" label="Earlier levels" disabled={page === 0} onClick={() => setWanted(page - 1)} />
        <IconButton
          icon="stepForward"
          label="Later levels"
          disabled={page === last}
          onClick={() => setWanted(page + 1)}
        />
      </div>
      <ul className="unseen-failed" aria-label="Failed levels">
        {shown.map((trial) => {
          const { seed, ending, frames } = trial;
          const { world } = buildLevel(generateLevel(seed));
          const bonus = progressAt(world, ending, 0, frames, settings);
          return (
            <li key={seed}>
              <button type="button" aria-current={seed === playing} onClick={() => watch(seed)}>
                <Icon name="play" />
                <span>Level {seed}</span> <span>{endingWords(ending, frames, world)}</span>{' '}
                <span>
                  {Math.floor(progressOf(trial) - bonus + 1e-9)} / {world.goal.x / TILE} tiles
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
