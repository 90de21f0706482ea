/** Zones stay rectangles, so that those of a file, which may overlap, change only where they are painted over. */
import type { Cell } from '../../core/platform/level';
import { covers, type Zone } from './drawing';

/** With a `kind`, the cell ends up in exactly one zone, of that kind. With null, in none. The same list if it already is. */
export function withZoneAt(zones: readonly Zone[], cell: Cell, kind: string | null): readonly Zone[] {
  const hit = zones.filter((zone) => covers(zone, cell));
  if (kind === null ? hit.length === 0 : hit.length === 1 && hit[0].kind === kind) return zones;
  const pieces = hit.flatMap((zone) => around(zone, cell));
  if (kind !== null) pieces.push({ kind, x: cell.column, y: cell.row, width: 1, height: 1 });
  return pieces.reduce(
    join,
    zones.filter((zone) => !hit.includes(zone)),
  );
}

/** What is left of a zone without one of its cells. */
function around(zone: Zone, { column, row }: Cell): Zone[] {
  const { x, y, width, height } = zone;
  return [
    { ...zone, height: row - y },
    { ...zone, y: row + 1, height: y + height - row - 1 },
    { ...zone, y: row, height: 1, width: column - x },
    { ...zone, y: row, height: 1, x: column + 1, width: x + width - column - 1 },
  ].filter((piece) => piece.width > 0 && piece.height > 0);
}

/** Adds a piece, merged with those of its kind with which it shares a whole side. */
function join(zones: Zone[], piece: Zone): Zone[] {
  for (const other of zones) {
    if (other.kind !== piece.kind) continue;
    const [x, y] = [Math.min(other.x, piece.x), Math.min(other.y, piece.y)];
    const width = Math.max(other.x + other.width, piece.x + piece.width) - x;
    const height = Math.max(other.y + other.height, piece.y + piece.height) - y;
    const isBeside = width === other.width + piece.width && height === other.height && height === piece.height;
    const isStacked = height === other.height + piece.height && width === other.width && width === piece.width;
    if (isBeside || isStacked) {
      return join(zones.toSpliced(zones.indexOf(other), 1), { kind: piece.kind, x, y, width, height });
    }
  }
  return [...zones, piece];
}
