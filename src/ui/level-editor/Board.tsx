import { useEffect, useEffectEvent, useId, useRef } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { messageOf } from '../../core/input-error';
import { mountHost } from '../../render/canvas/mount';
import { pageTheme, THEMES } from '../../render/theme';
import { everyFrame } from '../transport/every-frame';
import { KEY_HELP, pressOnBoard } from './keys';
import type { Finding, LevelKind } from './kind';
import { type BoardScene, drawBoard } from './picture';
import { followPointers } from './pointers';
import type { Session } from './session';
import type { Viewport } from './viewport';

interface BoardProps {
  readonly kind: LevelKind;
  readonly session: Session;
  readonly viewport: Viewport;
  readonly findings: readonly Finding[];
}

export function Board({ kind, session, viewport, findings }: BoardProps) {
  const help = useId();
  const board = useRef<HTMLDivElement>(null);
  const scrolls = useStore(session.store, ({ tool }) => tool.brush === null);
  const spoken = useStore(session.store, (state) => state.spoken);
  const sceneNow = useEffectEvent((): BoardScene => {
    const { stroke, cursor } = session.store.getState();
    const drawing = stroke?.drawing ?? session.present();
    return { kind, drawing, cursor, findings, view: viewport.store.getState(), theme: THEMES[pageTheme()] };
  });

  useEffect(() => {
    const element = board.current as HTMLDivElement;
    const frame = (): void => viewport.frame(session.present().layout.start);
    // The dialog opens after this effect, so the board has a size, and can take the focus, only once it is observed.
    const observer = new ResizeObserver(() => {
      const isFirst = viewport.store.getState().width === 0;
      viewport.set({ width: element.clientWidth, height: element.clientHeight });
      if (!isFirst) return;
      frame();
      element.focus();
    });
    observer.observe(element);
    const stops = [
      () => observer.disconnect(),
      followPointers(element, session, viewport),
      session.store.subscribe(({ history: { present } }, { history: { present: before } }) => {
        const [now, then] = [present.drawing.layout, before.drawing.layout];
        if (present.id !== before.id || now.height !== then.height) frame();
        else if (now.width !== then.width) viewport.set({});
      }),
      mountHost(
        element,
        (host, fit) => {
          let drawn = {};
          return everyFrame(() => {
            fit();
            const scene = { ...sceneNow(), revision: host.revision };
            if (!shallow(scene, drawn)) drawBoard(host, scene);
            drawn = scene;
          });
        },
        (error) => session.tell({ text: `The level cannot be drawn. ${messageOf(error)}`, isRefusal: true }),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session, viewport]);

  return (
    <>
      <div
        ref={board}
        className={scrolls ? 'level-board scrolls' : 'level-board'}
        role="application"
        aria-label="Level"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted by keyboard
        tabIndex={0}
        onKeyDown={(event) => pressOnBoard(event, session, viewport) && event.preventDefault()}
      />
      <p id={help} className="editor-keys">
        {KEY_HELP} Tools: {kind.tools.map(({ key }) => key).join(', ')}.
      </p>
      <p className="visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}
