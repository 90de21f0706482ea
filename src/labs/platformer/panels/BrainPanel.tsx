import { useMemo } from 'react';
import { useStore } from 'zustand';
import { type Genome, isVector } from '../../../core/neural/genome';
import { compile } from '../../../core/neural/network';
import { Vector } from '../../../core/neural/vector';
import { layersOf } from '../../../core/neural/vector-layout';
import { Replay } from '../../../core/replay';
import { COLOURS } from '../../../render/palette';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { BrainFacts } from '../../../ui/network/BrainFacts';
import { brainGraph } from '../../../ui/network/brain-graph';
import { ConnectionLegend } from '../../../ui/network/ConnectionLegend';
import { type Graph, type GraphActivity, mlpGraph, withGrids } from '../../../ui/network/graph';
import { NetworkDiagram } from '../../../ui/network/NetworkDiagram';
import {
  type AttemptSettings,
  attempt,
  blueprintOf,
  type Moment,
  nodeName,
  OUTPUT_NAMES,
  shapeOf,
} from '../model/agent/attempt';
import { STRIP_NAMES } from '../model/sensors/footing';
import { SIGHT_ABOVE, SIGHT_BEHIND, SIGHT_CELLS, SIGHT_SIZE, STRIP_LENGTH, VIEW_BEHIND } from '../model/sensors/ranges';
import { SENSOR_SETS } from '../model/sensors/sensor-sets';
import type { PlatformerTypes } from '../model/types';

const GROUND_COLOUR = '#96643c';
const WINDOW = { side: SIGHT_SIZE, rows: SIGHT_SIZE, self: SIGHT_BEHIND * SIGHT_SIZE + SIGHT_ABOVE };
const WINDOWS = [
  { ...WINDOW, name: 'Tiles', first: 0, colour: GROUND_COLOUR },
  { ...WINDOW, name: 'Enemies', first: SIGHT_CELLS, colour: COLOURS.enemy },
];

const STRIPS = STRIP_NAMES.map((name, strip) => ({
  name,
  first: strip * STRIP_LENGTH,
  side: STRIP_LENGTH,
  rows: 1,
  self: VIEW_BEHIND,
  colour: name === 'Risk' ? COLOURS.enemy : name === 'Drop' ? COLOURS.hole : GROUND_COLOUR,
}));

interface BrainPanelProps {
  readonly training: Training<PlatformerTypes>;
  /** A sensor's index, which is also its node's. */
  readonly highlight: number | null;
  onHighlight(sensor: number | null): void;
}

/** The network of the agent on the stage, in step with its replay. */
export function BrainPanel({ training, highlight, onHighlight }: BrainPanelProps) {
  const scene = useStore(training.store, (state) => state.scene);
  const settings = useStore(training.store, (state) => state.scene?.settings ?? state.settings);
  const offKeys = useStore(training.store, (state) => state.visit?.cast.off);
  return (
    <Card title="The champion's brain" aside={<ConnectionLegend />}>
      <Brain {...{ scene, settings, offKeys, highlight, onHighlight }} playhead={training.playhead} />
    </Card>
  );
}

interface BrainProps extends Omit<BrainPanelProps, 'training'> {
  readonly scene: PlatformerTypes['scene'] | null;
  readonly settings: AttemptSettings;
  readonly offKeys?: readonly string[];
  readonly playhead: Training<PlatformerTypes>['playhead'];
}

export function Brain({ scene, settings, offKeys, playhead, highlight, onHighlight }: BrainProps) {
  const genome = scene?.champion.genome;
  const grown = genome !== undefined && !isVector(genome);

  const graph = useMemo(() => {
    const listed = graphOf(genome, settings, offKeys?.map(Number) ?? []);
    return settings.sensors === 'classic'
      ? listed
      : withGrids(listed, settings.sensors === 'vision' ? WINDOWS : STRIPS);
  }, [genome, settings, offKeys]);
  const activityAt = useMemo(() => {
    if (!scene) return null;
    const replay = new Replay(attempt(scene.level, scene.champion.genome, scene.settings));
    return (frame: number) => (grown ? graphActivity : vectorActivity)(replay.at(frame));
  }, [scene, grown]);

  return (
    <>
      {grown && (
        <BrainFacts
          facts={{
            Connections: graph.links.length,
            'Neurons grown': graph.nodes.filter(({ kind }) => kind === 'hidden').length,
          }}
        />
      )}
      <NetworkDiagram
        graph={graph}
        frames={playhead}
        activityAt={activityAt}
        highlight={highlight}
        onHighlight={onHighlight}
      />
    </>
  );
}

/** In both encodings the sensors come first, in their order. With no genome it is a blank layer. */
function graphOf(genome: Genome | undefined, settings: AttemptSettings, off: readonly number[]): Graph {
  const blueprint = blueprintOf(settings);
  if (genome && !isVector(genome)) {
    const layout = { allSenses: true, switches: true };
    return brainGraph(compile(genome, blueprint), (node) => nodeName(node, settings), off, layout);
  }
  const shape = shapeOf(settings);
  const layers = Vector.decode(genome ?? new Float64Array(Vector.length(shape)), shape);
  const nodes = Object.values(layersOf(blueprint)).flat();
  return {
    ...mlpGraph(layers, SENSOR_SETS[settings.sensors].names, OUTPUT_NAMES),
    off: new Set(off.map((node) => nodes.indexOf(node))),
  };
}

/** A graph has the constant as a node, and its outputs run from -1 to 1. Buttons are shown from 0 to 1 in both encodings. */
function graphActivity({ sensors, activity: { hidden, outputs } }: Moment): GraphActivity {
  return {
    values: sensors.concat(
      1,
      hidden,
      outputs.map((value) => (value + 1) / 2),
    ),
    on: outputs.map((value) => value > 0),
  };
}

function vectorActivity({ sensors, activity: { hidden, outputs } }: Moment): GraphActivity {
  return {
    values: sensors.concat(
      hidden,
      outputs.map((sum) => 1 / (1 + Math.exp(-sum))),
    ),
    on: outputs.map((sum) => sum > 0),
  };
}
