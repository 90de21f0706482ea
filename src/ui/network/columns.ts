/** How a diagram's width is shared: the inputs' names and values, the connections, and the outputs' names. In CSS pixels. */
import { themeValue } from '../theme';
import { type Graph, gridOf } from './graph';

const NAME_PADDING = 10;
const VALUE_WIDTH = 50;
const NODE_WIDTH = 8;
/** A grid of inputs and its name need this much. */
const GRID_WIDTH = 160;
/** With less than this left for the connections, only the input that is singled out shows its value. */
const LEAST_SPAN = 90;

export interface Columns {
  /** The x of the inputs' nodes, and of the outputs'. */
  readonly left: number;
  readonly right: number;
  readonly showsValues: boolean;
}

export function diagramFont(): string {
  return `13px ${themeValue('--font')}`;
}

export function columnsOf({ nodes, grids = [], dense }: Graph, width: number): Columns {
  const ruler = document.createElement('canvas').getContext('2d');
  if (ruler) ruler.font = diagramFont();
  const named = nodes.filter(({ kind }, node) => kind === 'input' && !gridOf(grids, node));
  const names = NAME_PADDING + Math.max(0, ...named.map(({ name = '' }) => ruler?.measureText(name).width ?? 0));
  const right = width - (dense ? 90 : 80);
  const showsValues = right - names - VALUE_WIDTH >= LEAST_SPAN;
  const wanted = Math.max(names + (showsValues ? VALUE_WIDTH : NODE_WIDTH), grids.length > 0 ? GRID_WIDTH : 0);
  return { left: Math.round(Math.min(wanted, 0.6 * width)), right, showsValues };
}
