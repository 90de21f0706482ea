import { useEffect, useRef } from 'react';
import type { TaskDefinition } from '../../core/library/definitions';
import { rulesOf } from '../../core/library/rules';
import { stream } from '../../core/rng';
import { bySettings } from '../runs/portrait';
import { useTheme } from '../theme';
import { pageLook } from './stage/look';

/** A task draws for a stage, so it gets a small stage, which is then shrunk. */
const [WIDTH, HEIGHT] = [400, 250];

export function modulePortrait(definition: TaskDefinition) {
  const { solved, draw } = definition;
  return bySettings(rulesOf(definition), {
    shown: [],
    task: () => (solved === undefined ? 'Score as much as it can' : `Reach a score of ${solved}`),
    picture: (_, seed) => draw && <Picture definition={definition} seed={seed} />,
  });
}

/** The first state of an episode. */
function Picture({ definition, seed }: { readonly definition: TaskDefinition; readonly seed: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const { ink, font } = pageLook();
    pen.reset();
    Object.assign(pen, { fillStyle: ink, strokeStyle: ink, font: `14px ${font}` });
    try {
      definition.draw?.(pen, definition.reset(stream(seed)), WIDTH, HEIGHT);
    } catch {
      // The task's own tab reports it.
    }
  }, [definition, seed, theme]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} style={{ background: 'var(--well)' }} />;
}
