import { useMemo } from 'react';
import type { Level } from '../../../core/platform/level';
import type { Remedy } from '../../../core/platform/remedy';
import type { Way } from '../../../ui/level-editor/find-way';
import solverUrl from '../../../ui/level-editor/solver.worker?worker&url';
import { obstacleIn } from '../../../ui/level-editor/way';
import { type Answer, useWorkerAnswer } from '../../../ui/level-editor/worker-answer';
import remedyUrl from './remedy.worker?worker&url';

/** The remedy takes longer, so it is asked for apart, once the level is known to be impossible. */
export function useSolverAnswers(level: Level | null): { way: Answer<Way>; remedy: Answer<Remedy> } {
  const way = useWorkerAnswer<Way>(solverUrl, level);
  const obstacle = obstacleIn(way);
  const question = useMemo(() => obstacle && { level, obstacle }, [level, obstacle]);
  return { way, remedy: useWorkerAnswer<Remedy>(remedyUrl, question) };
}
