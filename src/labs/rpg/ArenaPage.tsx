import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { hashArenaRun } from '../../core/format/rpg';
import { settingsAt } from '../../core/recipe';
import { plural } from '../../core/words';
import { keepQuestion } from '../../ui/layout/common-questions';
import { LabLayout } from '../../ui/layout/LabLayout';
import { Caption } from '../../ui/readouts/Caption';
import { HashCheck } from '../../ui/readouts/HashCheck';
import { ManagedRun } from '../../ui/runs/ManagedRun';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { keepForOffline } from '../../ui/shell/offline';
import { counterBar, rankingOf } from './model/breeding';
import { phaseOf, winsOf } from './model/game';
import { type ArenaRun, allBouts, comingSettings } from './model/run';
import { arenaRules } from './model/settings';
import { Deck } from './panels/Deck';
import { FightLog } from './panels/FightLog';
import { MixPanel } from './panels/MixPanel';
import { RulesCard } from './panels/RulesCard';
import { Summary } from './panels/Summary';
import { WatchBar } from './panels/WatchBar';
import { WhyPanel } from './panels/WhyPanel';
import { createSession, type Session } from './session';
import { Stage } from './stage/Stage';

export default function ArenaPage({ route }: LabPageProps) {
  useEffect(keepForOffline, []);
  const [session] = useState(createSession);
  useEffect(() => () => session.watch(false), [session]);
  return (
    <ManagedRun run={session.persistable} route={route}>
      <Arena session={session} />
    </ManagedRun>
  );
}

function Arena({ session }: { readonly session: Session }) {
  const { run, serial, watching, speed } = useStore(session.store);
  // A generation that is chosen on the chart stays chosen until the next monster comes.
  const [choice, setChoice] = useState({ during: '', index: 0 });
  if (!run) return null;
  const { game, recipe } = run;
  const bouts = allBouts(run);
  const during = `${serial} ${game.generation}`;
  const chosen = choice.during === during ? Math.min(choice.index, bouts.length - 1) : bouts.length - 1;
  const quiet = watching && speed > 1;
  return (
    <LabLayout
      caption={<Caption status={statusOf(run)} line={lineOf(run)} quiet={quiet} />}
      stage={
        <Stage key={serial} game={game} speed={watching ? speed : 1}>
          {phaseOf(game) === 'lost' && <Summary run={run} session={session} />}
        </Stage>
      }
      transport={
        <>
          <Deck run={run} play={session.play} />
          <WatchBar session={session} seed={recipe.seed} watching={watching} speed={speed} />
        </>
      }
      controls={['One scripted move']}
      chart={{
        title: 'Stat mix',
        content: (
          <MixPanel run={run} bouts={bouts} chosen={chosen} onChoose={(index) => setChoice({ during, index })} />
        ),
      }}
      lead={{ key: 'log', title: 'Fight log', content: <FightLog key={serial} log={run.log} quiet={quiet} /> }}
      settings={{ table: arenaRules.table, values: comingSettings(run), notes: notesOf(run), onChange: session.change }}
      questions={[
        { key: 'how', title: 'How do I fight?', cards: [{ key: 'rules', title: 'The rules', content: <RulesCard /> }] },
        {
          key: 'why',
          title: 'Why this monster?',
          cards: [{ key: 'why', title: 'Its parents and stats', content: <WhyPanel bout={bouts[chosen]} /> }],
        },
        keepQuestion(<Hash run={run} />),
      ]}
    />
  );
}

function Hash({ run }: { readonly run: ArenaRun }) {
  const [hashed, setHashed] = useState<ArenaRun | null>(null);
  return (
    <HashCheck
      inputs="seed, settings and moves"
      shown={hashed === run ? { hash: hashArenaRun(run), of: 'of this game' } : null}
      onShow={() => setHashed(run)}
    />
  );
}

function statusOf({ game }: ArenaRun): string {
  return `${{ fighting: 'Fighting', won: 'You beat', lost: 'You lost to' }[phaseOf(game)]} generation ${game.generation}`;
}

function lineOf(run: ArenaRun): string {
  const { game, log, moves } = run;
  const phase = phaseOf(game);
  if (moves === '') return 'Read the monster and choose a move. After each win, the monsters breed against you.';
  if (phase === 'lost') return `The run is over after ${plural(winsOf(game), 'win')}.`;
  if (phase === 'fighting') {
    // This turn's lines, but for the last, which the stage shows.
    const from = log.findLastIndex(({ voice }) => voice === 'you' || voice === 'arena');
    return log
      .slice(from, -1)
      .map(({ text }) => text)
      .join(' ');
  }
  const next = {
    counter: `The next monsters counter each of your stats above ${counterBar(game.generation + 1)}, except health.`,
    sum: 'The next monsters will be ranked by the sum of their stats.',
    duel: 'The next monsters will be tried against your stats and habits.',
  }[rankingOf(comingSettings(run))];
  return `${game.points > 0 ? `Spend ${plural(game.points, 'point')}.` : 'All points are spent.'} ${next}`;
}

function notesOf(run: ArenaRun): Record<string, string> {
  const [now, coming] = [settingsAt(run.recipe, run.game.generation), comingSettings(run)];
  const notes: Record<string, string> = coming.fitness === 'duel' ? { counter: 'not used in duels' } : {};
  for (const key of ['counter', 'fitness'] as const)
    if (now[key] !== coming[key]) notes[key] = `from generation ${run.game.generation + 1}`;
  return notes;
}
