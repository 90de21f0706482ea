import { FriendsRace, type FriendsRaceProps } from '../../../ui/race/FriendsRace';
import type { RaceLab } from '../../../ui/race/race-lab';
import type { PlatformerTypes } from '../model/types';
import { showRace } from './show';

const LAB: RaceLab<PlatformerTypes> = {
  noun: 'level',
  fields: [
    { key: 'levelStyle', options: { '': 'As trained', classic: 'Classic', rugged: 'Rugged' } },
    { key: 'levelSeed' },
    { key: 'runSpeed' },
    { key: 'jumpSpeed' },
  ],
  seedKey: 'levelSeed',
  placeKeys: ['level', 'levelStyle', 'levelSeed', 'runSpeed', 'jumpSpeed'],
  endings: { goal: 'Reached the goal', hole: 'Fell into a hole', enemy: 'Bumped by an enemy', timeout: 'Got stuck' },
  show: showRace,
};

export default function PlatformerRace(props: FriendsRaceProps<PlatformerTypes>) {
  return <FriendsRace {...props} lab={LAB} />;
}
