/** Picks the links that are worth drawing, so that a frame costs about the same for any size of network. */
import type { Graph } from './graph';

/** Connections are drawn in this many strengths. */
export const STRENGTHS = 3;
const BINS = 48;
/** Links into hidden neurons get at most this share of the room. */
const INNER_SHARE = 0.65;

/** Link indexes: the positive ones from faint to strong, then the negative ones likewise. */
export type Bundles = readonly (readonly number[])[];

/**
 * About the `most` links with the largest signals. Links into outputs are measured apart from the others, as hidden
 * neurons can give far larger values than sensors do.
 */
export function strongest({ nodes, links }: Graph, signals: Float32Array, most: number): Bundles {
  const bundles: number[][] = Array.from({ length: 2 * STRENGTHS }, () => []);
  const inner = links.reduce((count, { to }) => count + Number(nodes[to].kind !== 'output'), 0);
  const innerRoom = Math.min(inner, Math.round(most * INNER_SHARE));
  for (const intoOutputs of [false, true]) {
    const group: number[] = [];
    let largest = 0;
    for (let i = 0; i < links.length; i++) {
      if (signals[i] === 0 || (nodes[links[i].to].kind === 'output') !== intoOutputs) continue;
      group.push(i);
      largest = Math.max(largest, Math.abs(signals[i]));
    }
    if (!(largest > 0 && largest < Infinity)) continue;

    const binOf = (i: number): number => Math.min(BINS - 1, Math.floor((BINS * Math.abs(signals[i])) / largest));
    const counts = new Uint32Array(BINS);
    for (const i of group) counts[binOf(i)]++;
    let room = intoOutputs ? most - innerRoom : innerRoom;
    // The bin that does not fit whole gives what room is left.
    let lowest = BINS - 1;
    while (lowest > 1 && counts[lowest] <= room) room -= counts[lowest--];
    for (const i of group) {
      const bin = binOf(i);
      if (bin < lowest || (bin === lowest && room-- <= 0)) continue;
      bundles[(signals[i] < 0 ? STRENGTHS : 0) + Math.floor((bin * STRENGTHS) / BINS)].push(i);
    }
  }
  return bundles;
}
