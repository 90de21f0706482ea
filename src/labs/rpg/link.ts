/** The arena's links: `moves=…` replays a person's game, and `gen=12` has the scripted player fight up to there. */
import { InputError, quote } from '../../core/input-error';
import { formatLink, parseLink } from '../../persistence/link';
import { type Action, phaseOf, refusalOf } from './model/game';
import { type ArenaRun, MAX_MOVES, MOVE_CODES, newRun, withAction, withScriptedFight } from './model/run';
import { arenaRules } from './model/settings';

/** A link's fights are fought before the page shows anything. */
const MAX_LINK_GENERATION = 500;

const ACTIONS = new Map(Object.entries(MOVE_CODES).map(([action, code]) => [code, action as Action]));

/** Throws an `InputError` that names what is wrong. */
export function runOfLink(query: string): ArenaRun {
  const params = new URLSearchParams(query);
  const moves = params.get('moves') ?? '';
  params.delete('moves');
  const { recipe, generation } = parseLink(arenaRules, params.toString());
  if (moves.length > MAX_MOVES) throw new InputError(`moves can hold at most ${MAX_MOVES} moves, not ${moves.length}.`);
  if (generation > MAX_LINK_GENERATION)
    throw new InputError(`gen can be at most ${MAX_LINK_GENERATION} in the arena, not ${generation}.`);

  let run = newRun(recipe);
  for (const [index, code] of [...moves].entries()) {
    const action = ACTIONS.get(code);
    const refusal = action ? refusalOf(run.game, action) : `The moves are ${[...ACTIONS.keys()].join(', ')}.`;
    if (!action || refusal) throw new InputError(`Move ${index + 1}, ${quote(code)}, cannot be made. ${refusal}`);
    run = withAction(run, action);
  }
  while (run.game.generation - Number(phaseOf(run.game) === 'fighting') < generation) run = withScriptedFight(run);
  return run;
}

/** The link of the game that `query` begins with. */
export function firstLink(query: string): string {
  const params = new URLSearchParams(query);
  params.delete('moves');
  return formatLink(arenaRules, { ...parseLink(arenaRules, params.toString()).recipe, changes: [] });
}

/** From `#` on. It replays every move. With none it says `gen=0`, as the bare address opens a saved game. */
export function replayLink({ recipe, moves }: ArenaRun): string {
  if (moves === null) throw new InputError(`A link holds at most ${MAX_MOVES} moves. Send a run file instead.`);
  return moves === '' ? formatLink(arenaRules, recipe, 0) : `${formatLink(arenaRules, recipe)}&moves=${moves}`;
}
