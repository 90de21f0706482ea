import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { messageOf } from '../../core/input-error';
import type { LabTypes } from '../../core/training/lab-types';
import { mountHost } from '../../render/canvas/mount';
import { COUNTDOWN } from '../../render/race/signs';
import { pageTheme } from '../../render/theme';
import { OUTRO_FRAMES, Playhead } from '../../store/playhead';
import { ClipForm } from '../clip/ClipForm';
import { IconButton } from '../controls/IconButton';
import { prefersReducedMotion } from '../reduced-motion';
import { everyFrame } from '../transport/every-frame';
import { Scrubber } from '../transport/Scrubber';
import { heatsOf } from './heats';
import type { Race } from './line-up';
import { RaceTable } from './RaceTable';
import type { RaceLab } from './race-lab';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

interface RaceReplayProps<L extends LabTypes> {
  readonly race: Race;
  readonly lab: RaceLab<L>;
  /** Of the lab, for the names of files. */
  readonly name: string;
  /** They stand under the controls. */
  readonly children: ReactNode;
  onLeave(): void;
}

/** A race on its stage. The table comes at the finish, so that it gives nothing away. */
export function RaceReplay<L extends LabTypes>({ race, lab, name, children, onLeave }: RaceReplayProps<L>) {
  const stage = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  const [playhead] = useState(() => new Playhead());
  const [paused, setPaused] = useState(prefersReducedMotion);
  const [speed, setSpeed] = useState(1);
  const [picked, setPicked] = useState<string | null>(null);
  const [finished, setFinished] = useState<Race | null>(null);
  const [isFilming, setFilming] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [heatIndex, setHeatIndex] = useState(0);
  const heats = useMemo(() => heatsOf<L>(race), [race]);
  const { starters } = heats[heatIndex] ?? heats[0];
  const followed = starters.find(({ name }) => name === picked)?.name ?? null;
  const show = useMemo(() => lab.show(starters, race.unit, followed), [lab, race, starters, followed]);

  // Before the first frame is drawn, as the controls can be used by then. Another camera is no new race.
  const load = useEffectEvent(() => playhead.load(COUNTDOWN + show.frames));
  useLayoutEffect(() => load(), [starters]);
  const advance = useEffectEvent((milliseconds: number) => {
    if (!paused && !isFilming) playhead.elapse(milliseconds, speed);
    if (playhead.frame === playhead.length) setFinished(race);
    playhead.draw();
    return show;
  });

  useEffect(() => {
    controls.current?.querySelector('button')?.focus({ preventScroll: true });
    stage.current?.closest('dialog')?.scrollTo(0, 0);
    if (!stage.current) return;
    return mountHost(
      stage.current,
      (host, fit) => {
        let view: { show: object; draw: ReturnType<typeof show.start> } | undefined;
        let drawn: readonly unknown[] = [];
        return everyFrame((milliseconds) => {
          const show = advance(milliseconds);
          if (view?.show !== show) view = { show, draw: show.start(host) };
          fit();
          const inputs = [show, playhead.time, pageTheme(), host.revision];
          if (inputs.some((input, index) => input !== drawn[index])) view.draw(playhead.time - COUNTDOWN, pageTheme());
          drawn = inputs;
        });
      },
      (error) => setFailure(messageOf(error)),
    );
  }, [playhead]);

  const replay = (): void => {
    playhead.seek(0);
    setPaused(false);
  };
  const toggle = (): void => (playhead.ended ? replay() : setPaused(!paused));
  const skip = (): void => playhead.seek(playhead.length);
  const press = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target as Element).matches('select, input:not([type=range])')) return;
    if (key === 'r') replay();
    if (key === 'f') skip();
    if (key === ' ' && (target as Element).matches('input')) toggle();
  };
  const { title } = race.conditions;

  return (
    <section className="race-replay" aria-label="The race" onKeyDown={press}>
      <div ref={stage} className="race-stage" role="img" aria-label={`${starters.length} race on ${title}`} />
      {failure !== null && <p role="alert">The stage cannot be drawn: {failure}</p>}
      <div ref={controls} className="race-controls">
        <IconButton
          icon={paused ? 'play' : 'pause'}
          label={paused ? 'Play' : 'Pause'}
          look="primary"
          onClick={toggle}
        />
        <IconButton icon="restart" label="Replay" shortcut="R" onClick={replay} />
        <IconButton icon="skip" label="Skip to the finish" shortcut="F" onClick={skip} />
        <Scrubber
          playhead={playhead}
          onSeek={(frame) => {
            playhead.seek(frame);
            setPaused(true);
          }}
        />
        <select className="input" aria-label="Speed" value={speed} onChange={({ target }) => setSpeed(+target.value)}>
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <select
          className="input"
          aria-label="Camera"
          value={followed ?? ''}
          onChange={({ target }) => setPicked(target.value || null)}
        >
          <option value="">Leader</option>
          {starters.map((starter) => (
            <option key={starter.name}>{starter.name}</option>
          ))}
        </select>
        {heats.length > 1 && (
          <select
            className="input"
            aria-label="On the stage"
            value={heatIndex}
            onChange={({ target }) => setHeatIndex(+target.value)}
          >
            {heats.map(({ title }, index) => (
              <option key={title} value={index}>
                {title}
              </option>
            ))}
          </select>
        )}
        <IconButton icon="film" label="Save clip" aria-expanded={isFilming} onClick={() => setFilming(!isFilming)} />
        <button type="button" className="button" onClick={onLeave}>
          Entrants
        </button>
      </div>
      {isFilming && (
        <ClipForm
          film={{
            name: `${name}-race`,
            frames: COUNTDOWN + show.frames + OUTRO_FRAMES,
            start(host) {
              const draw = show.start(host);
              return (time) => draw(time - COUNTDOWN, pageTheme());
            },
          }}
          onClose={() => setFilming(false)}
        />
      )}
      {children}
      <RaceTable
        race={race}
        starters={starters}
        endings={lab.endings}
        name={name}
        isOver={finished === race || failure !== null}
      />
    </section>
  );
}
