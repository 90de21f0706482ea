import { FriendsRace, type FriendsRaceProps } from '../../../ui/race/FriendsRace';
import type { RaceLab } from '../../../ui/race/race-lab';
import type { PlatformerTypes } from '../model/types';
import { showRace } from './show';

const LAB: RaceLab<PlatformerTypes> = {
  noun: 'level',
  fields: [{ key: 'levelSeed' }],
  seedKey: 'levelSeed',
  placeKeys: ['level', 'levelSeed'],
  endings: { goal: 'Reached the goal', hole: 'Fell into a hole', enemy: 'Bumped by an enemy', timeout: 'Got stuck' },
  show: showRace,
};

export default function PlatformerRace(props: FriendsRaceProps<PlatformerTypes>) {
  return <FriendsRace {...props} lab={LAB} />;
}
