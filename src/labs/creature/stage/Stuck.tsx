import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Training } from '../../../store/training';
import { IconButton } from '../../../ui/controls/IconButton';
import { Thumbnail } from '../editor/Figure';
import { encodeBody } from '../model/body/code';
import { diagnose, remedyOf } from '../model/diagnosis';
import type { CreatureTypes } from '../model/types';
import './Stuck.css';

/** Says on the stage why the run is stuck, and offers the mended body. */
export default function Stuck({ training }: { readonly training: Training<CreatureTypes> }) {
  const { store } = training;
  const settings = useStore(store, (state) => state.settings);
  const recipe = useStore(store, (state) => state.recipe);
  const serial = useStore(store, (state) => state.serial);
  const scene = useStore(store, (state) => (state.visit ? null : state.scene));
  const [dismissed, dismiss] = useState('');
  const subject = `${serial} ${settings.task} ${settings.body}`;
  const isCurrent = scene?.settings.body === settings.body && scene.settings.task === settings.task;
  const diagnosis = useMemo(
    () =>
      isCurrent && dismissed !== subject ? diagnose(scene.recording, scene.settings, recipe, scene.generation) : null,
    [isCurrent, dismissed, subject, scene, recipe],
  );
  const isStuck = diagnosis !== null;
  const remedy = useMemo(() => (isStuck ? remedyOf(settings) : null), [isStuck, settings]);
  if (!diagnosis) return null;

  return (
    <section className="stuck" aria-label="Why it is stuck">
      {remedy && (
        <div className="stuck-body">
          <Thumbnail body={remedy.body} />
        </div>
      )}
      <p>
        <b>{diagnosis.message}</b> <span>{remedy && `${remedy.actions.join('. ')}.`}</span>
      </p>
      {remedy && (
        <button
          type="button"
          className="button primary"
          title={`${remedy.actions.join('. ')}. The run goes on in the mended body`}
          onClick={() => {
            training.change('body', encodeBody(remedy.body));
            training.showChanges();
          }}
        >
          Mend the body
        </button>
      )}
      <IconButton icon="close" look="quiet" label="Leave it as it is" onClick={() => dismiss(subject)} />
    </section>
  );
}
