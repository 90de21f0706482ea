import type { Entry } from '../../core/format/entry';
import { readRun } from '../../persistence/stored-runs';
import { bySettings } from '../../ui/runs/portrait';
import type { Portrait } from '../../ui/shell/lab-page';
import { fullName, nameOfRun } from './model/names';
import { arenaRules } from './model/settings';
import { restoreArena } from './restore';
import { MonsterArt } from './stage/MonsterArt';

const ofSettings = bySettings(arenaRules, { shown: [], task: () => '', picture: () => null });

/** The monster follows from the moves, which only the run itself has. */
export async function arenaPortrait(entry: Entry): Promise<Portrait> {
  const { game, recipe } = restoreArena((await readRun(entry.id)).saved);
  const { stats } = game.brood.monsters[0];
  return {
    name: nameOfRun(stats, recipe.seed),
    facts: ofSettings(entry).facts.with(0, `Defeat ${fullName(stats)}`),
    picture: <MonsterArt stats={stats} />,
  };
}
