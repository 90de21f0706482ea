import { lazy, Suspense, useState } from 'react';
import { useStore } from 'zustand';
import { randomSeed } from '../../../persistence/link';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { Icon } from '../../../ui/controls/Icon';
import { isCourseCode } from '../model/terrain/code';
import { freshCourses, isGenerated, TERRAINS } from '../model/terrain/terrain';
import type { CreatureTypes } from '../model/types';
import { GroundIcon } from './GroundIcon';
import './GroundCard.css';

const CourseEditor = lazy(() => import('../course-editor/CourseEditor'));

/** The population goes on, on the ground that is picked. */
export function GroundCard({ training }: { readonly training: Training<CreatureTypes> }) {
  const settings = useStore(training.store, (state) => state.settings);
  const [editing, setEditing] = useState(false);
  const change = (key: string, text: string): void => {
    training.change(key, text);
    training.showChanges();
  };
  const fresh = freshCourses(settings) > 0;
  return (
    <Card title="Ground" aside={fresh ? 'Fresh courses each generation' : undefined}>
      <fieldset className="ground-choices" aria-label="Terrain">
        {Object.entries(TERRAINS).map(([terrain, label]) => (
          <button
            key={terrain}
            type="button"
            className="button"
            aria-current={terrain === settings.terrain}
            onClick={() => change('terrain', terrain)}
          >
            <GroundIcon name={terrain} />
            {label}
          </button>
        ))}
        <button
          type="button"
          className="button"
          aria-label="Draw a course"
          aria-current={isCourseCode(settings.terrain)}
          onClick={() => setEditing(true)}
        >
          <GroundIcon name="own" />
          Draw
        </button>
      </fieldset>
      {isGenerated(settings) && !fresh && (
        <button type="button" className="button" onClick={() => change('terrainSeed', String(randomSeed()))}>
          <Icon name="dice" />
          Another course
        </button>
      )}
      <Suspense>{editing && <CourseEditor training={training} onClose={() => setEditing(false)} />}</Suspense>
    </Card>
  );
}
