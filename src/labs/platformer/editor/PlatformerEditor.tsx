import { useMemo, useRef, useState } from 'react';
import { messageOf } from '../../../core/input-error';
import type { Layout } from '../../../core/platform/level';
import { encodeLevel } from '../../../core/platform/level-code';
import { changedSpeeds, describeSimplified } from '../../../core/platform/verdict-words';
import { USUAL_SPEEDS } from '../../../core/platform/world';
import { birthOf, individualName } from '../../../core/training/individual';
import { nameDrawing } from '../../../persistence/run-names';
import type { Training } from '../../../store/training';
import { usePause } from '../../../ui/editor/pause';
import { showStage } from '../../../ui/layout/scroll';
import type { Drawing } from '../../../ui/level-editor/drawing';
import { attempt } from '../../../ui/level-editor/files';
import type { LevelKind, Verdict } from '../../../ui/level-editor/kind';
import { LevelEditor, useSession } from '../../../ui/level-editor/LevelEditor';
import type { Opening } from '../../../ui/level-editor/opening';
import { obstacleIn } from '../../../ui/level-editor/way';
import { useWorkerAnswer } from '../../../ui/level-editor/worker-answer';
import { useChampion } from '../../../ui/unseen/champion';
import { checkPlayable, GENERATED } from '../model/levels/extent';
import { layoutOf, levelFrom, levelsIn } from '../model/levels/levels';
import { presetFor } from '../model/rules';
import type { PlatformerTypes } from '../model/types';
import { PRESETS } from '../panels/presets';
import { CHALLENGE_TITLE, ChallengeDialog } from './ChallengeDialog';
import type { ChallengeQuestion } from './challenge';
import championUrl from './champion.worker?worker&url';
import { platformerLevels } from './kind';
import { PATHFINDER, usePathfinder } from './pathfinder';
import { useSolverAnswers } from './solver-answers';
import { changeSpeeds, speedsOf, speedsRemark } from './speeds';
import { type Trial, verdictOn } from './verdict';

interface PlatformerEditorProps extends Opening {
  readonly title: string;
  readonly training: Training<PlatformerTypes>;
}

export function PlatformerEditor({ training, ...editor }: PlatformerEditorProps) {
  const onStage = (): Drawing => drawingOnStage(training);
  const [kind] = useState(() => kindFor(training));
  const [session, drawing] = useSession(kind, onStage);
  const { layout } = drawing;
  const speeds = speedsOf(drawing, training);
  const { runSpeed, jumpSpeed } = speeds;
  const fault = faultOf(layout);
  const level = useMemo(
    () => (fault ? null : levelFrom(layout, { runSpeed, jumpSpeed })),
    [layout, fault, runSpeed, jumpSpeed],
  );
  const champion = useChampion(training);
  const question = useMemo(
    () => level && champion && { level, genome: champion.agent.genome, settings: champion.settings },
    [level, champion],
  );
  const trial = useWorkerAnswer<Trial>(championUrl, question);
  const { way, remedy } = useSolverAnswers(level);
  const obstacle = obstacleIn(way);
  const { text, action } = speedsRemark(speeds, obstacle, remedy, (chosen) =>
    session.edit({ ...drawing, speeds: chosen }),
  );
  const remark = { text: `${obstacle ? describeSimplified(obstacle, drawing.simplified) : ''} ${text}`.trim(), action };
  const who = champion ? `Champion ${individualName(champion.agent.id)}` : 'The champion';
  const found: Verdict = level
    ? verdictOn(who, trial, way, level.world.maxFrames, remark)
    : { headline: `${fault}`, tone: 'bad', findings: [] };

  const play = usePause(training);

  const offer = usePathfinder(editor.file && level, ({ agent, settings }) => {
    const own = { ...settings, ...speeds, level: encodeLevel(layout), levelsPerGeneration: 0 };
    const generation = Math.max(training.store.getState().generations - 1, 0);
    void training.visit(
      { generation, champion: agent, settings: own, guest: PATHFINDER.toLowerCase() },
      `${PATHFINDER} on your level, which it has never seen.`,
    );
    play();
    editor.onClose();
    showStage();
  });
  // A small screen shows only the first line, which is the reason if the level is impossible.
  const findings = found.findings.toSpliced(found.tone === 'bad' ? 1 : 0, 0, ...offer);
  const first = session.store.getInitialState().history.present;
  const isUnearned = found.tone === 'good' && drawing === first.drawing && !first.isEdited;
  const verdict: Verdict = isUnearned
    ? { headline: 'The champion fails this level already. Start from has a blank one.', tone: 'plain', findings }
    : { ...found, findings };

  function watch(code: string): void {
    if (!champion) return;
    const { agent, settings } = champion;
    const cast = {
      generation: birthOf(agent.id).generation,
      champion: agent,
      settings: { ...settings, ...speeds, level: code, levelsPerGeneration: 0 },
    };
    void training.visit(cast, `${who} on your level.`);
  }

  function goOn(code: string): void {
    training.change('levelsPerGeneration', '0');
    training.change('level', code);
    changeSpeeds(training, speeds);
    training.showChanges();
  }

  function explore(code: string): void {
    training.restartWith(presetFor('explorer', { ...training.store.getState().settings, ...speeds, level: code }));
    training.setPace(PRESETS.explorer.pace);
  }

  const [challenge, setChallenge] = useState<ChallengeQuestion | null>(null);
  const searches = useRef(0);
  function evolve(): void {
    if (!level || !champion) return;
    const { agent, settings } = champion;
    setChallenge({ layout, agent, settings: { ...settings, ...speeds }, seed: searches.current++ });
  }

  const actions = [
    ['Watch it', 'Shows the champion on this level, and changes nothing in the run', watch],
    ['Train an explorer', 'Starts a new run on this level, with the preset for hard levels', explore],
    ['Train on it', 'This population goes on, on this level', goOn],
  ] as const;
  return (
    <>
      <LevelEditor {...editor} kind={kind} session={session} verdict={verdict} onStage={onStage}>
        {(close) => (
          <>
            <button
              type="button"
              className="button"
              title="Edits this level until the champion fails it"
              aria-disabled={!level || !champion}
              onClick={evolve}
            >
              {CHALLENGE_TITLE}
            </button>
            {actions.map(([label, title, act]) => {
              const isOff = !level || (act === watch && !champion);
              const run = (): void => {
                const code = encodeLevel(session.present().layout);
                nameDrawing(code, session.present().name);
                act(code);
                play();
                close();
                showStage();
              };
              return (
                <button
                  key={label}
                  type="button"
                  className={act === goOn ? 'button primary' : 'button'}
                  title={title}
                  aria-disabled={isOff}
                  onClick={() => isOff || attempt(session, 'The run cannot take this level.', run)}
                >
                  {label}
                </button>
              );
            })}
          </>
        )}
      </LevelEditor>
      {challenge && (
        <ChallengeDialog
          question={challenge}
          session={session}
          playhead={training.playhead}
          onClose={() => setChallenge(null)}
        />
      )}
    </>
  );
}

/** Its links carry the speeds too. */
function kindFor(training: Training<PlatformerTypes>): LevelKind {
  return {
    ...platformerLevels,
    settingsOf(drawing) {
      const speeds = speedsOf(drawing, training);
      const unusual = changedSpeeds(speeds, USUAL_SPEEDS).map((key) => [key, String(speeds[key])]);
      return { ...platformerLevels.settingsOf(drawing), ...Object.fromEntries(unusual) };
    },
  };
}

function faultOf(layout: Layout): string | null {
  try {
    checkPlayable(layout);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

function drawingOnStage({ store }: Training<PlatformerTypes>): Drawing {
  const { scene, recipe, settings: next } = store.getState();
  const { settings, generation } = scene ?? { settings: next, generation: 0 };
  const { runSpeed, jumpSpeed } = settings;
  const rest = { zones: [], ...(changedSpeeds(settings, next).length > 0 && { speeds: { runSpeed, jumpSpeed } }) };
  if (settings.levelsPerGeneration > 0) {
    const { seed, layout } = levelsIn('training', settings.levelStyle, { seed: recipe.seed, generation }).next().value;
    return { name: `Level ${seed}`, layout, ...rest };
  }
  const name = settings.level === GENERATED ? `Level ${settings.levelSeed}` : platformerLevels.blank.name;
  return { name, layout: layoutOf(settings), ...rest };
}
