/**
 * What the pool of levels costs in a generation, in attempts. The champion plays old levels again, some children and one new
 * level. The solver runs at most once, and its budget is that of so many attempts of full length.
 */
export const POOL_WORK = { replays: 3, children: 4, newcomers: 1, solver: 10 };
