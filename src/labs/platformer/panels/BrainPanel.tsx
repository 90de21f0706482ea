import { useMemo } from 'react';
import { useStore } from 'zustand';
import { isVector } from '../../../core/neural/genome';
import { Vector } from '../../../core/neural/vector';
import { layersOf } from '../../../core/neural/vector-layout';
import { Replay } from '../../../core/replay';
import { COLOURS } from '../../../render/palette';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { ConnectionLegend } from '../../../ui/network/ConnectionLegend';
import { type GraphActivity, mlpGraph, withGrids } from '../../../ui/network/graph';
import { NetworkDiagram } from '../../../ui/network/NetworkDiagram';
import { attempt, blueprintOf, type Moment, OUTPUT_NAMES, shapeOf } from '../model/agent/attempt';
import { SIGHT_ABOVE, SIGHT_BEHIND, SIGHT_CELLS, SIGHT_SIZE } from '../model/sensors/ranges';
import { SENSOR_SETS } from '../model/sensors/sensor-sets';
import type { PlatformerTypes } from '../model/types';

const WINDOW = { side: SIGHT_SIZE, self: SIGHT_BEHIND * SIGHT_SIZE + SIGHT_ABOVE };
const WINDOWS = [
  { ...WINDOW, name: 'Tiles', first: 0, colour: '#96643c' },
  { ...WINDOW, name: 'Enemies', first: SIGHT_CELLS, colour: COLOURS.enemy },
];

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

  const graph = useMemo(() => {
    const shape = shapeOf(settings);
    const genome =
      scene && isVector(scene.champion.genome) ? scene.champion.genome : new Float64Array(Vector.length(shape));
    const nodes = Object.values(layersOf(blueprintOf(settings))).flat();
    const off = new Set(offKeys?.map((key) => nodes.indexOf(Number(key))));
    const listed = {
      ...mlpGraph(Vector.decode(genome, shape), SENSOR_SETS[settings.sensors].names, OUTPUT_NAMES),
      off,
    };
    return settings.sensors === 'vision' ? withGrids(listed, WINDOWS) : listed;
  }, [scene, settings, offKeys]);
  const activityAt = useMemo(() => {
    if (!scene) return null;
    const replay = new Replay(attempt(scene.level, scene.champion.genome, scene.settings));
    return (frame: number) => activityOf(replay.at(frame));
  }, [scene]);

  return (
    <Card title="The champion's brain" aside={<ConnectionLegend />}>
      <NetworkDiagram
        graph={graph}
        frames={training.playhead}
        activityAt={activityAt}
        highlight={highlight}
        onHighlight={onHighlight}
      />
    </Card>
  );
}

function activityOf({ sensors, activity: { hidden, outputs } }: Moment): GraphActivity {
  return {
    values: sensors.concat(
      hidden,
      outputs.map((sum) => 1 / (1 + Math.exp(-sum))),
    ),
    on: outputs.map((sum) => sum > 0),
  };
}
