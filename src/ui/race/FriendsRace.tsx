import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { DropTarget } from '../controls/drop';
import { Icon } from '../controls/Icon';
import { CourseForm } from './CourseForm';
import { Entrants } from './Entrants';
import { EntryForm } from './EntryForm';
import { lineUpOf } from './line-up';
import { RaceReplay } from './RaceReplay';
import type { RaceLab } from './race-lab';
import './race.css';

export interface FriendsRaceProps<L extends LabTypes> {
  readonly training: Training<L>;
  onClose(): void;
}

/** The content of the dialog in which the champions of different runs race: first the line-up, and then the race. */
export function FriendsRace<L extends LabTypes>(props: FriendsRaceProps<L> & { readonly lab: RaceLab<L> }) {
  const { training, lab, onClose } = props;
  const lineUp = lineUpOf(training.rules);
  const { race, problem, entries } = useStore(lineUp.store);
  const enter = (files: readonly File[]): void => {
    lineUp.leaveRace();
    void lineUp.addFiles([...files]);
  };
  const ready = entries.filter(({ answer }) => answer).length;
  const course = <CourseForm training={training} lab={lab} lineUp={lineUp} />;
  const alert = problem !== null && (
    <p role="alert" className="input-error race-problem">
      {problem}
    </p>
  );
  return (
    <div className="friends-race">
      <DropTarget onDrop={enter} />
      <button type="button" className="button race-close" onClick={onClose}>
        Close
      </button>
      {race ? (
        <RaceReplay race={race} lab={lab} name={training.rules.lab} onLeave={lineUp.leaveRace}>
          {course}
          {alert}
        </RaceReplay>
      ) : (
        <>
          <div className="race-line-up">
            <EntryForm training={training} lineUp={lineUp} />
            <Entrants lineUp={lineUp} />
          </div>
          {alert}
          <div className="race-start">
            {course}
            <button type="button" className="button primary" disabled={ready === 0} onClick={lineUp.start}>
              <Icon name="flag" />
              Start the race
            </button>
          </div>
        </>
      )}
    </div>
  );
}
