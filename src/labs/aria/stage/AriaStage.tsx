import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf } from '../../../core/input-error';
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import { mountHost } from '../../../render/canvas/mount';
import { pageTheme } from '../../../render/theme';
import { writeFrameText } from '../../../ui/readouts/frame-text';
import { prefersReducedMotion } from '../../../ui/reduced-motion';
import { lessonOf, pupilOf } from '../model/run';
import type { Session } from '../session';
import { Rivals } from './rivals';
import { CHIPS_BOTTOM } from './signs';
import { Speech } from './speech';
import { AriaView, type Layers } from './view';
import './AriaStage.css';

const LETTER_MS = 14;
// In CSS pixels.
const MARGIN = 8;
/** Clears the points that rise over her head. */
const BUBBLE_GAP = 26;

interface AriaStageProps {
  readonly session: Pick<Session, 'playhead'> & { readonly store: Pick<Session['store'], 'getState'> };
  readonly layers: Layers;
}

/** Fills its parent. The bubble follows her on every frame, so it is written straight to the elements. */
export function AriaStage({ session, layers }: AriaStageProps) {
  const picture = useRef<HTMLDivElement>(null);
  const bubble = useRef<HTMLParagraphElement>(null);
  const [spoken, setSpoken] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const layersNow = useEffectEvent(() => layers);

  useEffect(() => {
    const [element, balloon] = [picture.current, bubble.current];
    if (!element || !balloon) return;
    const { store, playhead } = session;
    const isCalm = prefersReducedMotion();
    return mountHost(
      element,
      (host, fit) => {
        const [view, others, speech] = [new AriaView(host), new Rivals(), new Speech()];
        let drawn: readonly unknown[] = [];
        let head: Vec2 = { x: 0, y: 0 };
        return playhead.onDraw(() => {
          fit();
          const state = store.getState();
          const { take, isRushing, due } = state;
          if (!take) return;
          const [shown, theme, now] = [layersNow(), pageTheme(), performance.now()];
          const number = lessonOf(take.run).outcomes.length + 1;
          const rivals = shown.rivals && !isRushing && !due ? others.at(pupilOf(take.run), number) : null;
          const inputs = [take, playhead.time, theme, host.revision, shown, rivals, isRushing];
          if (inputs.some((input, index) => input !== drawn[index])) {
            head = view.draw(take, playhead.time, { theme, layers: shown, rivals: rivals ?? [], isRushing });
          }
          drawn = inputs;
          speech.update(state, playhead.frame, now);
          setSpoken(speech.spoken);
          type(balloon, speech.text, isCalm || isRushing ? Infinity : (now - speech.since) / LETTER_MS);
          const times = element.clientWidth / host.size.width;
          place(balloon, { x: head.x * times, y: head.y * times }, element.clientWidth);
        });
      },
      (error) => setFailure(messageOf(error)),
    );
  }, [session]);

  if (failure) return <p role="alert">The stage cannot be drawn: {failure}</p>;
  return (
    <>
      <div
        ref={picture}
        className="aria-picture"
        role="img"
        aria-label="The stage, where the learner tries the level"
      />
      <p ref={bubble} className="aria-bubble" aria-hidden="true" hidden>
        <span />
        <span />
      </p>
      <p className="aria-spoken visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}

/** The letters still to come are there but unseen, so the bubble has its size from the start. */
function type(bubble: HTMLElement, text: string, letters: number): void {
  [text.slice(0, letters), text.slice(letters)].forEach((part, index) => {
    writeFrameText(bubble.children[index], part);
  });
  bubble.hidden = false;
}

function place(bubble: HTMLElement, head: Vec2, stageWidth: number): void {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const left = clamp(head.x - width / 3, MARGIN, stageWidth - width - MARGIN);
  const top = Math.max(head.y - BUBBLE_GAP - height, CHIPS_BOTTOM + 4);
  bubble.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  bubble.style.setProperty('--tail', `${Math.round(clamp(head.x - left, 16, width - 16))}px`);
}
