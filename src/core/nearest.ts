/** The name that a mistyped word most likely stands for. Null if half of its letters would have to change. */
export function nearest(word: string, names: readonly string[]): string | null {
  const edits = names.map((name) => editsBetween(word.toLowerCase(), name.toLowerCase()));
  const least = Math.min(...edits);
  return least <= word.length / 2 ? names[edits.indexOf(least)] : null;
}

/** Levenshtein's distance. */
function editsBetween(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 0; row < a.length; row++) {
    const next = [row + 1];
    for (let column = 0; column < b.length; column++) {
      next.push(Math.min(next[column] + 1, above[column + 1] + 1, above[column] + Number(a[row] !== b[column])));
    }
    above = next;
  }
  return above[b.length];
}
