/** One genome's attempt at something, a frame at a time. States are immutable, so a replay can keep and revisit them. */
export interface Episode<State> {
  begin(): State;
  /** The state one frame, a 60th of a second, later. */
  advance(state: State): State;
  /** Null until the attempt has ended. */
  result(state: State): Result | null;
}

export interface Result {
  /** How it ended, in the lab's own words. */
  readonly ending: string;
  readonly score: number;
  /** Under a formula: the score under the lab's own rule. */
  readonly progress?: number;
  readonly frames: number;
}

export function runEpisode<State>(episode: Episode<State>): Result {
  for (let state = episode.begin(); ; state = episode.advance(state)) {
    const result = episode.result(state);
    if (result) return result;
  }
}
