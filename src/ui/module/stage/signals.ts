/** What a network observed, did and earned over an episode, as one strip a signal. It needs no `draw`. */
import type { TaskDefinition } from '../../../core/library/definitions';
import { replayOf, type TaskFrame } from '../../../core/library/replay';
import type { DefinedScene } from '../../../core/library/task';
import type { Pen } from '../../../render/canvas/art';
import type { Size } from '../../../render/canvas/host';
import { COLOURS } from '../../../render/palette';
import { fitted, formatValue, type Look } from './look';

type Kind = 'Observations' | 'Actions' | 'Reward';

interface Signal {
  readonly kind: Kind;
  readonly name: string;
  read(frame: TaskFrame): number;
  /** At every `stride`th step, and at the last. */
  readonly samples: number[];
}

export interface Signals {
  readonly all: readonly Signal[];
  readonly stride: number;
  readonly steps: number;
  /** How many of each kind the task has, shown or not. */
  readonly counts: Readonly<Record<Kind, number>>;
}

const MOST_SAMPLES = 1000;
const MOST_OF_A_KIND = 16;
// In CSS pixels.
const HEADING = 20;
const LEAST_ROW = 17;
const MOST_ROW = 140;
const PADDING = 10;

export function recordSignals(definition: TaskDefinition, scene: DefinedScene): Signals {
  const { inputs, outputs } = definition;
  const named = (kind: Kind, names: readonly string[], first: number): Signal[] =>
    names
      .slice(0, MOST_OF_A_KIND)
      .map((name, index) => ({ kind, name, read: ({ values }) => values.at(first + index) ?? 0, samples: [] }));
  const all: Signal[] = [
    ...named('Observations', inputs, 0),
    ...named('Actions', outputs, -outputs.length),
    { kind: 'Reward', name: 'so far', read: ({ score }) => score, samples: [] },
  ];
  const stride = Math.ceil(scene.frames / MOST_SAMPLES);
  const replay = replayOf(definition, scene);
  for (let step = 0; step < scene.frames + stride; step += stride) {
    const frame = replay.at(step);
    for (const { samples, read } of all) samples.push(read(frame));
  }
  return {
    all,
    stride,
    steps: scene.frames,
    counts: { Observations: inputs.length, Actions: outputs.length, Reward: 1 },
  };
}

export function drawSignals(pen: Pen, { width, height }: Size, look: Look, signals: Signals, frame: TaskFrame): void {
  const room = height - PADDING - 3 * HEADING;
  const shown = chosen(signals.all, Math.floor(room / LEAST_ROW));
  const headed = shown.length > 1;
  const row = Math.min(headed ? room / shown.length : height - PADDING, MOST_ROW);
  const [nameRoom, valueRoom] = [Math.min(width / 4, 150), 60];
  const left = 2 * PADDING + nameRoom;
  const across = Math.max(width - left - valueRoom - 2 * PADDING, 1);
  const xOf = (step: number): number => left + (across * Math.min(step, signals.steps)) / signals.steps;
  const colours = { Observations: COLOURS.rusher, Actions: look.accent, Reward: COLOURS.champion };
  let top = (height - shown.length * row - (headed ? 3 * HEADING : 0)) / 2;
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';

  for (const [index, signal] of shown.entries()) {
    const { kind, samples } = signal;
    pen.textAlign = 'left';
    if (headed && kind !== shown[index - 1]?.kind) {
      const count = shown.filter((each) => each.kind === kind).length;
      pen.font = `600 13px ${look.font}`;
      pen.fillStyle = look.muted;
      const part = count < signals.counts[kind] ? `: the first ${count} of ${signals.counts[kind]}` : '';
      pen.fillText(kind + part, PADDING, top + HEADING * 0.6);
      top += HEADING;
    }
    const value = signal.read(frame);
    pen.font = `13px ${look.font}`;
    pen.fillStyle = look.ink;
    pen.fillText(fitted(pen, headed ? signal.name : kind, nameRoom), PADDING, top + row / 2);
    pen.textAlign = 'right';
    pen.fillText(formatValue(value), width - PADDING, top + row / 2);

    const [least, most] = kind === 'Actions' ? [-1, 1] : [Math.min(0, ...samples), Math.max(0, ...samples)];
    const yOf = (at: number): number =>
      top + row - 4 - (row - 8) * (most > least ? (at - least) / (most - least) : 0.5);
    pen.fillStyle = look.card;
    pen.fillRect(left, top + 1, across, row - 2);
    pen.fillStyle = look.line;
    pen.fillRect(left, Math.round(yOf(0)), across, 1);
    pen.strokeStyle = colours[kind];
    pen.fillStyle = colours[kind];
    // The whole episode is faint, and the part that has been played is drawn over it.
    for (const [until, alpha] of [
      [samples.length - 1, 0.25],
      [frame.step / signals.stride, 1],
    ]) {
      pen.globalAlpha = alpha;
      pen.lineWidth = 1.5;
      pen.beginPath();
      for (let sample = 0; sample <= until; sample++) pen.lineTo(xOf(sample * signals.stride), yOf(samples[sample]));
      pen.stroke();
    }
    pen.beginPath();
    pen.arc(xOf(frame.step), yOf(Math.min(Math.max(value, least), most)), 3, 0, 2 * Math.PI);
    pen.fill();
    top += row;
  }
}

/** As many as fit in `rows`. Actions get at least a third, and with room for under three the reward stands alone. */
function chosen(all: readonly Signal[], rows: number): Signal[] {
  const of = (kind: Kind): Signal[] => all.filter((signal) => signal.kind === kind);
  if (rows < 3) return of('Reward');
  const actions = of('Actions').slice(0, Math.max(Math.floor(rows / 3), rows - 1 - of('Observations').length));
  return [...of('Observations').slice(0, rows - 1 - actions.length), ...actions, ...of('Reward')];
}
