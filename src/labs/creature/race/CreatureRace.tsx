import { FriendsRace, type FriendsRaceProps } from '../../../ui/race/FriendsRace';
import type { RaceLab } from '../../../ui/race/race-lab';
import { TERRAINS } from '../model/terrain/terrain';
import type { CreatureTypes } from '../model/types';
import { showRace } from './show';

/** The race's own choice. */
const { mixed, ...OTHER_TERRAINS } = TERRAINS;

const LAB: RaceLab<CreatureTypes> = {
  noun: 'course',
  fields: [
    { key: 'task', options: { '': 'As most trained', run: 'Run', swim: 'Swim', jump: 'Jump' } },
    { key: 'terrain', options: { '': mixed, ...OTHER_TERRAINS } },
    { key: 'roughness' },
    { key: 'trialSeconds' },
    { key: 'terrainSeed' },
  ],
  seedKey: 'terrainSeed',
  placeKeys: ['task', 'terrain', 'roughness', 'trialSeconds', 'terrainSeed'],
  endings: { timeout: 'Lasted to the end', head: 'Head down', gap: 'Fell in a gap' },
  show: showRace,
};

export default function CreatureRace(props: FriendsRaceProps<CreatureTypes>) {
  return <FriendsRace {...props} lab={LAB} />;
}
