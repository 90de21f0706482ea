import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { DefinedScene, DefinedTypes } from '../../core/library/task';
import { isHidden, type NodeId } from '../../core/neural/blueprint';
import { isVector } from '../../core/neural/genome';
import type { Training } from '../../store/training';
import { Card } from '../controls/Card';
import { BrainFacts } from '../network/BrainFacts';
import { brainGraph } from '../network/brain-graph';
import { ConnectionLegend } from '../network/ConnectionLegend';
import type { GraphActivity } from '../network/graph';
import { NetworkDiagram } from '../network/NetworkDiagram';
import type { TaskOutline } from '../training/outline';
import type { Replays } from './replays';

export interface PanelProps {
  readonly training: Training<DefinedTypes>;
  readonly task: TaskOutline<DefinedTypes>;
  readonly replays: Replays;
}

/** More would be a canvas taller than browsers allow, and too slow to draw on every frame. */
const MOST_PORTS = 300;

/** The network that is on the stage, in step with its replay. */
export function BrainPanel(props: PanelProps) {
  const scene = useStore(props.training.store, (state) => state.scene);
  return (
    <Card title="The champion's brain" aside={<ConnectionLegend />} className="module-brain">
      {scene && <LiveBrain {...props} scene={scene} />}
    </Card>
  );
}

function LiveBrain({ training, task, replays, scene }: PanelProps & { readonly scene: DefinedScene }) {
  const offKeys = useStore(training.store, (state) => state.visit?.cast.off);
  const settings = useStore(training.store, (state) => state.recipe.settings);
  const [highlight, setHighlight] = useState<NodeId | null>(null);
  const network = replays.networkOf(scene);
  const graph = useMemo(() => {
    const layout = { layered: isVector(scene.champion.genome) };
    return brainGraph(network, (node) => task.nodeName(node, settings), offKeys?.map(Number) ?? [], layout);
  }, [network, task, settings, offKeys, scene]);
  const activityAt = useMemo(() => {
    const values = new Float32Array(graph.places.length);
    return (step: number): GraphActivity => {
      const frame = replays.frameOf(scene, step);
      for (const [node, place] of graph.places.entries()) values[node] = frame?.values[place] ?? 0;
      return { values };
    };
  }, [graph, replays, scene]);
  const lit = graph.places.findIndex((place) => network.nodes[place] === highlight);
  const ports = graph.nodes.filter(({ kind }) => kind !== 'hidden').length;

  return (
    <>
      <BrainFacts
        facts={{
          Connections: graph.links.length,
          Neurons: network.nodes.filter(isHidden).length,
          'Unused inputs': graph.unwired,
        }}
      />
      {ports > MOST_PORTS ? (
        <p className="analysis-note">
          A network is drawn with up to {MOST_PORTS} inputs and outputs. This one has {ports}.
        </p>
      ) : (
        <div className="module-brain-view">
          <NetworkDiagram
            graph={graph}
            frames={training.playhead}
            activityAt={activityAt}
            highlight={lit < 0 ? null : lit}
            onHighlight={(node) => setHighlight(node === null ? null : network.nodes[graph.places[node]])}
          />
        </div>
      )}
    </>
  );
}
