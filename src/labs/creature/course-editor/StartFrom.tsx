import { useState } from 'react';
import { randomSeed } from '../../../persistence/link';
import type { CreatureSettings } from '../model/settings';
import { waypointsOf } from '../model/terrain/courses';
import { describeTerrain, FLAT, TERRAINS } from '../model/terrain/terrain';
import { type Draft, newDraft, storedDrafts } from './drafts';
import { codeOfStart } from './strokes';

interface StartFromProps {
  readonly settings: CreatureSettings;
  /** The code of the course on the stage. */
  readonly onStage: string;
  onOpen(draft: Draft): void;
}

const STAGE = 'stage';

/** A menu that acts at once. What it replaces stays among the drawings, and comes back by an undo. */
export function StartFrom({ settings, onStage, onOpen }: StartFromProps) {
  const [drafts, setDrafts] = useState(storedDrafts);
  const generated = (terrain: string): string =>
    codeOfStart(waypointsOf({ ...settings, terrain, terrainSeed: randomSeed() }));
  const open = (choice: string): void =>
    onOpen(drafts.find(({ id }) => id === choice) ?? newDraft(choice === STAGE ? onStage : generated(choice)));
  const refresh = (): void => setDrafts(storedDrafts());
  return (
    <select
      className="input"
      aria-label="Start from"
      value=""
      onFocus={refresh}
      onPointerDown={refresh}
      onChange={({ target }) => open(target.value)}
    >
      <option value="" disabled>
        Start from…
      </option>
      <option value={STAGE}>The course on the stage</option>
      {Object.entries(TERRAINS).map(([terrain, label]) => (
        <option key={terrain} value={terrain}>
          {terrain === FLAT ? 'Flat ground' : `${label}, newly generated`}
        </option>
      ))}
      {drafts.map(({ id, code }, index) => (
        <option key={id} value={id}>
          Drawing {drafts.length - index}: {describeTerrain(code)}
        </option>
      ))}
    </select>
  );
}
