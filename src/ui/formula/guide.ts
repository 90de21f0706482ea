/** A formula that looks sensible, and what evolution makes of it under a lab's default settings. */
export interface Trap {
  /** What its author meant. */
  readonly wish: string;
  readonly fitness: string;
  readonly outcome: string;
}

/** What a lab tells of its formulas. */
export interface FormulaGuide {
  /** What each measure is, in the order in which a scene holds their values. */
  readonly measures: Readonly<Record<string, string>>;
  /** That of progress. */
  readonly unit: string;
  readonly traps: readonly Trap[];
}
