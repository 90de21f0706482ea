import { THEMES } from '../../render/theme';
import { bySettings } from '../../ui/runs/portrait';
import { useTheme } from '../../ui/theme';
import { Thumbnail } from './editor/Figure';
import { decodeBody } from './model/body/code';
import { creatureRules } from './model/rules';
import type { CreatureSettings } from './model/settings';
import { waypointsOf } from './model/terrain/courses';

const TASKS = { run: 'Run far', swim: 'Swim far', jump: 'Jump high' };
/** So many metres of the course lie beside the body, in a picture of 80 by 50. */
const METRES = 14;
const FLOOR = 42;

export const creaturePortrait = bySettings(creatureRules, {
  shown: ['task'],
  task: ({ task, fitness }) => (fitness === 'progress' ? TASKS[task] : `Score by ${fitness}`),
  picture: (settings) => <Picture settings={settings} />,
});

function Picture({ settings }: { readonly settings: CreatureSettings }) {
  const { grass, soil, lake } = THEMES[useTheme()];
  const { task } = settings;
  const points = waypointsOf(settings).filter((_, index, all) => index === 0 || all[index - 1].x < METRES);
  const [left, width] = points.length > 0 ? [1, 42] : [10, 60];
  const rise = Math.min(
    8,
    24 / Math.max(...points.map(({ y }) => y), 1),
    7 / Math.max(...points.map(({ y }) => -y), 0.1),
  );
  const course = points.map(({ x, y, gap }) => {
    const [across, down] = [38 + (42 * x) / METRES, FLOOR - rise * y];
    return gap ? `V54H${across}V${down}` : `L${across} ${down}`;
  });
  return (
    <svg viewBox="0 0 80 50" aria-hidden="true">
      {task === 'swim' ? (
        <path d={`M0 6${'q5-3 10 0t10 0'.repeat(4)}V50H0z`} fill={lake[1]} />
      ) : (
        <path
          d={`M-4 ${FLOOR}H${left + width}${course.join('')}H999V60H-4z`}
          fill={soil}
          stroke={grass}
          strokeWidth={2}
        />
      )}
      {task === 'jump' && <ellipse cx={left + width / 2} cy={FLOOR} rx={9} ry={1.4} opacity={0.3} />}
      <svg
        x={left}
        y={task === 'run' ? 4 : task === 'jump' ? 1 : 9}
        width={width}
        height={task === 'run' ? 39 : 36}
        aria-hidden="true"
      >
        <Thumbnail body={decodeBody(settings.body)} stands={task !== 'swim'} />
      </svg>
    </svg>
  );
}
