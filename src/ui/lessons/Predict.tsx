import { useId } from 'react';
import type { Direction, Lesson } from '../../core/lesson/lesson';
import { Card } from '../controls/Card';

interface PredictProps {
  readonly lesson: Lesson;
  readonly prediction: Direction | null;
  /** A prediction stands once the runs have begun. */
  readonly isFixed: boolean;
  onPredict(prediction: Direction): void;
}

const DIRECTIONS: readonly Direction[] = ['higher', 'same', 'lower'];

export function Predict({ lesson: { question, answers }, prediction, isFixed, onPredict }: PredictProps) {
  const name = useId();
  return (
    <Card title="1. Predict">
      <fieldset className="lesson-answers" disabled={isFixed}>
        <legend>{question}</legend>
        {DIRECTIONS.map((direction) => (
          <label key={direction}>
            <input type="radio" name={name} checked={prediction === direction} onChange={() => onPredict(direction)} />
            {answers[direction]}
          </label>
        ))}
      </fieldset>
    </Card>
  );
}
