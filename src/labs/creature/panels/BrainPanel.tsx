import { useMemo } from 'react';
import { useStore } from 'zustand';
import { isHidden, type NodeId } from '../../../core/neural/blueprint';
import { isVector } from '../../../core/neural/genome';
import { decimal } from '../../../core/words';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { BrainFacts } from '../../../ui/network/BrainFacts';
import { brainGraph, MOST_STEADY_SENSES } from '../../../ui/network/brain-graph';
import { ConnectionLegend } from '../../../ui/network/ConnectionLegend';
import type { GraphActivity } from '../../../ui/network/graph';
import { NetworkDiagram } from '../../../ui/network/NetworkDiagram';
import { decodeBody } from '../model/body/code';
import { nodeName } from '../model/brain';
import type { Recording } from '../model/recording';
import { type CreatureTypes, drawnBody } from '../model/types';
import './BrainPanel.css';

export interface BrainPanelProps {
  readonly training: Training<CreatureTypes>;
  /** The sense or muscle that is singled out, here and on the stage. */
  readonly highlight: NodeId | null;
  onHighlight(node: NodeId | null): void;
}

/** The network of the creature on the stage, in step with its replay. */
export function BrainPanel(props: BrainPanelProps) {
  const recording = useStore(props.training.store, (state) => state.scene?.recording);
  return (
    <Card title="The champion's brain" aside={<ConnectionLegend />} className="creature-brain">
      {recording && <LiveBrain {...props} recording={recording} />}
    </Card>
  );
}

function LiveBrain({
  training,
  highlight,
  onHighlight,
  recording,
}: BrainPanelProps & { readonly recording: Recording }) {
  const offKeys = useStore(training.store, (state) => state.visit?.cast.off);
  const layered = useStore(training.store, ({ scene }) => scene !== null && isVector(scene.champion.genome));
  const code = useStore(training.store, ({ scene, settings }) => (scene ? drawnBody(scene) : settings.body));
  const body = useMemo(() => decodeBody(code), [code]);
  const { network, clock } = recording;
  const graph = useMemo(
    () => brainGraph(network, (node) => nodeName(body, node), offKeys?.map(Number) ?? [], { layered }),
    [network, body, offKeys, layered],
  );
  const activityAt = useMemo(() => {
    const values = new Float32Array(graph.places.length);
    return (frame: number): GraphActivity => {
      const start = Math.min(frame, recording.frames) * recording.network.nodes.length;
      for (const [node, place] of graph.places.entries()) values[node] = recording.nodes[start + place];
      return { values };
    };
  }, [graph, recording]);
  const lit = graph.places.findIndex((place) => network.nodes[place] === highlight);
  const leftOut = graph.unwired > 0 && network.inputCount > MOST_STEADY_SENSES;

  return (
    <>
      <BrainFacts
        facts={{
          Clock: `${decimal(clock, 2)} Hz`,
          Connections: graph.links.length,
          Neurons: network.nodes.filter(isHidden).length,
          [leftOut ? 'Unused senses, not shown' : 'Unused senses']: graph.unwired,
        }}
      />
      <div className="creature-brain-view">
        <NetworkDiagram
          graph={graph}
          frames={training.playhead}
          activityAt={activityAt}
          highlight={lit < 0 ? null : lit}
          onHighlight={(node) => onHighlight(node === null ? null : network.nodes[graph.places[node]])}
        />
      </div>
    </>
  );
}
