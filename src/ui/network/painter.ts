/** Draws a graph on two stacked canvases: below, what stays the same; above, the activity of one frame. */
import { clamp } from '../../core/maths';
import { decimal } from '../../core/words';
import { COLOURS } from '../../render/palette';
import { themeValue } from '../theme';
import { type Columns, diagramFont } from './columns';
import { type Bundles, STRENGTHS, strongest } from './connections';
import type { Graph, GraphActivity, GraphLink } from './graph';
import { cellsOf, drawCells } from './grids';

/** In CSS pixels. */
const INPUT_RADIUS = 6;
const OUTPUT_RADIUS = 11;
const RESTING_CONNECTIONS = 300;
/** Up to so many resting connections can be told apart, and are drawn more strongly. */
const FEW_CONNECTIONS = 80;
const ACTIVE_CONNECTIONS = 56;
const MOST_NAMED_NEURONS = 20;
const CONNECTION_WIDTHS = [1, 1.4, 2.2];
const CONNECTION_ALPHAS = [0.4, 0.7, 0.95];

/** `focus` is a node whose connections alone are shown, by weight. Returns the function that draws a frame. */
export function createPainter(
  below: HTMLCanvasElement,
  above: HTMLCanvasElement,
  { width, height }: { readonly width: number; readonly height: number },
  { left, right, showsValues }: Columns,
  graph: Graph,
  focus: number | null,
): (activity: GraphActivity) => void {
  const { nodes, links, off, dense } = graph;
  const [ink, muted, edge, card, danger] = ['--ink', '--muted', '--edge', '--card', '--danger'].map(themeValue);
  const xs = nodes.map(({ x }) => left + x * (right - left));
  const ys = nodes.map(({ y }) => y * height);
  const cells = cellsOf(graph, left + INPUT_RADIUS, height);
  const boxes = new Map(cells.map(({ node, box }) => [node, box]));
  const round = [...nodes.keys()].filter((node) => !boxes.has(node));
  const [inputs, hidden, outputs] = ['input', 'hidden', 'output'].map((kind) =>
    round.filter((node) => nodes[node].kind === kind),
  );
  const hiddenRows = Math.max(...hidden.map((node) => hidden.filter((other) => xs[other] === xs[node]).length), 1);
  const hiddenRadius = clamp((0.38 * height) / hiddenRows, 2, 6);
  const radii = nodes.map(({ kind }) =>
    kind === 'hidden' ? hiddenRadius : kind === 'output' && !dense ? OUTPUT_RADIUS : INPUT_RADIUS,
  );
  const named = hidden.length > MOST_NAMED_NEURONS ? [] : hidden.filter((node) => nodes[node].name);
  const signals = new Float32Array(links.length);

  /** Connections stop at the rims of their nodes. */
  const trace = (ctx: CanvasRenderingContext2D, bundle: readonly number[]): void => {
    ctx.beginPath();
    for (const index of bundle) {
      const { from, to } = links[index];
      ctx.moveTo(xs[from] + radii[from], ys[from]);
      ctx.lineTo(xs[to] - radii[to], ys[to]);
    }
    ctx.stroke();
  };
  const drawConnections = (ctx: CanvasRenderingContext2D, bundles: Bundles): void => {
    bundles.forEach((bundle, index) => {
      const negative = index >= STRENGTHS;
      ctx.strokeStyle = negative ? muted : COLOURS.champion;
      ctx.setLineDash(negative ? [4, 4] : []);
      ctx.lineWidth = CONNECTION_WIDTHS[index % STRENGTHS] * (negative ? 0.8 : 1);
      ctx.globalAlpha = CONNECTION_ALPHAS[index % STRENGTHS];
      trace(ctx, bundle);
    });
    ctx.setLineDash([]);
    ctx.globalAlpha = 1;
  };
  const circle = (ctx: CanvasRenderingContext2D, node: number, radius: number): void => {
    ctx.moveTo(xs[node] + radius, ys[node]);
    ctx.arc(xs[node], ys[node], radius, 0, 2 * Math.PI);
  };
  const weightsOf = (wanted: (link: GraphLink) => boolean): Float32Array =>
    Float32Array.from(links, (link) => (wanted(link) ? link.weight : 0));

  const still = contextOf(below, width, height);
  still.strokeStyle = edge;
  still.globalAlpha = links.length <= FEW_CONNECTIONS ? 0.35 : 0.13;
  trace(
    still,
    strongest(
      graph,
      weightsOf(() => true),
      RESTING_CONNECTIONS,
    ).flat(),
  );
  still.globalAlpha = 1;
  if (focus !== null)
    drawConnections(
      still,
      strongest(
        graph,
        weightsOf(({ from, to }) => from === focus || to === focus),
        ACTIVE_CONNECTIONS,
      ),
    );
  still.beginPath();
  for (const node of round) circle(still, node, radii[node]);
  still.fillStyle = card;
  still.fill();
  still.strokeStyle = edge;
  still.lineWidth = 1;
  still.stroke();
  still.fillStyle = themeValue('--line');
  for (const { box } of cells) still.fillRect(...box);
  still.beginPath();
  for (const node of off ?? []) {
    const box = boxes.get(node);
    const [x, reach] = box ? [box[0] + box[2] / 2, 3.5] : [xs[node], radii[node] + 1];
    for (const slope of [1, -1]) {
      still.moveTo(x - reach, ys[node] - slope * reach);
      still.lineTo(x + reach, ys[node] + slope * reach);
    }
  }
  still.strokeStyle = danger;
  still.lineWidth = 2;
  still.stroke();

  const ctx = contextOf(above, width, height);
  ctx.font = diagramFont();
  ctx.textBaseline = 'middle';
  ctx.lineJoin = 'round';

  return ({ values, on }) => {
    ctx.clearRect(0, 0, width, height);
    for (let i = 0; i < links.length; i++) {
      const { from, weight } = links[i];
      signals[i] = focus !== null && (dense || nodes[from].kind === 'input') ? 0 : weight * values[from];
    }
    drawConnections(ctx, strongest(graph, signals, ACTIVE_CONNECTIONS));

    drawCells(ctx, cells, values, { off, focus, ink });

    // A node's value is the area of a disc in it: filled if positive, a ring if negative.
    const largest = hidden.reduce((most, node) => Math.max(most, Math.abs(values[node])), 1);
    for (const sign of [1, -1]) {
      ctx.beginPath();
      for (const node of round) {
        const share = Math.min(1, (sign * values[node]) / (nodes[node].kind === 'hidden' ? largest : 1));
        if (share > 0.02 && !off?.has(node)) circle(ctx, node, (radii[node] - (sign > 0 ? 0.5 : 2)) * Math.sqrt(share));
      }
      ctx.fillStyle = COLOURS.champion;
      ctx.strokeStyle = muted;
      ctx.lineWidth = 2;
      if (sign > 0) ctx.fill();
      else ctx.stroke();
    }

    ctx.fillStyle = ink;
    ctx.strokeStyle = card;
    ctx.lineWidth = 3;
    ctx.textAlign = showsValues ? 'right' : 'left';
    for (const node of inputs) {
      const text = off?.has(node) ? 'off' : decimal(values[node], 2);
      if (showsValues) ctx.fillText(text, xs[node] - INPUT_RADIUS - 4, ys[node] + 0.5);
      else if (node === focus) withHalo(ctx, text, xs[node] + INPUT_RADIUS + 6, ys[node] + 0.5);
    }
    ctx.textAlign = 'center';
    for (const node of named) withHalo(ctx, nodes[node].name as string, xs[node], ys[node] - radii[node] - 7);
    if (dense) return;
    ctx.lineWidth = 2;
    ctx.textAlign = 'left';
    ctx.beginPath();
    outputs.forEach((node, index) => {
      const state = on ? (on[index] ? ' on' : ' off') : '';
      if (on?.[index]) circle(ctx, node, OUTPUT_RADIUS + 1);
      ctx.fillStyle = on && !on[index] ? muted : ink;
      ctx.fillText(decimal(values[node], 2) + state, xs[node] + OUTPUT_RADIUS + 7, ys[node] + 9);
    });
    ctx.strokeStyle = ink;
    ctx.stroke();
  };
}

function withHalo(ctx: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  ctx.strokeText(text, x, y);
  ctx.fillText(text, x, y);
}

/** Clears the canvas, and makes it count CSS pixels. */
function contextOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  const ratio = Math.min(devicePixelRatio, 2);
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  const ctx = canvas.getContext('2d');
  if (!ctx) throw new Error('This browser cannot draw on a canvas.');
  ctx.scale(ratio, ratio);
  return ctx;
}
