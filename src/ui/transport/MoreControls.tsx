import { type ReactNode, useEffect, useId } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../controls/IconButton';
import { useArrival } from '../layout/arrival';
import { CONTROLS } from '../layout/cards';
import { soughtStore, useOpened } from '../layout/opened';
import { useIsChosen, useView } from '../shell/view';
import { SeedField } from './SeedField';
import { ShortcutHelp } from './ShortcutHelp';
import type { Shortcut } from './shortcuts';
import { KEYS, type Transport } from './transport';

interface MoreControlsProps extends Pick<Transport, 'seed' | 'onRestart' | 'onNewSeed'> {
  /** They work whether the row is open or not. */
  readonly shortcuts: readonly Shortcut[];
  /** The lab's own controls for the row. */
  readonly children: ReactNode;
}

/** The end of a transport bar: Restart, and the second row with the button that opens it. */
export function MoreControls({ seed, shortcuts, children, onRestart, onNewSeed }: MoreControlsProps) {
  const id = useId();
  const { show } = useView();
  const [isOpen, setOpen] = useOpened(CONTROLS);
  const isChosen = useIsChosen();
  const open = isChosen ? show?.includes(CONTROLS) === true : isOpen;
  const row = useArrival<HTMLDivElement>(CONTROLS, open);
  const isSought = useStore(soughtStore, ({ sought }) => sought?.card === CONTROLS);
  useEffect(() => {
    if (isSought && !isOpen) setOpen(true);
  });
  return (
    <>
      <div className="transport-group">
        <IconButton icon="restart" label="Restart" shortcut={KEYS.restart} onClick={() => onRestart(seed)} />
        {!isChosen && (
          <IconButton
            icon="more"
            label="More controls"
            aria-expanded={open}
            aria-controls={id}
            onClick={() => setOpen(!open)}
          />
        )}
      </div>
      <div ref={row} id={id} className="transport-more" hidden={!open} tabIndex={-1}>
        {children}
        <div className="transport-group transport-run">
          <SeedField seed={seed} onChange={onRestart} />
          <IconButton icon="dice" label="New seed" shortcut={KEYS.newSeed} onClick={onNewSeed} />
          <IconButton
            icon="keyboard"
            label="Keyboard shortcuts"
            shortcut="?"
            look="quiet"
            popoverTarget={`${id}-keys`}
          />
        </div>
      </div>
      <ShortcutHelp id={`${id}-keys`} shortcuts={shortcuts} />
    </>
  );
}
