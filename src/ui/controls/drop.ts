/** Files that a person drops on the page. While a dialog is open they are its own, and never reach what lies behind it. */
import { createContext, type RefObject, use, useEffect, useEffectEvent, useState } from 'react';
import { InputError, quote } from '../../core/input-error';

/** It refuses by throwing. */
export type TakeFiles = (files: readonly File[]) => void | Promise<void>;

/** From the page up to the dialog on top, which alone hears of a drop. */
const layers: AbortSignal[] = [];

/** Takes files dropped anywhere. Returns whether some are being held over the page. */
export function useDrop(layer: 'page' | 'dialog', onDrop: (files: readonly File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    layers[layer === 'page' ? 'unshift' : 'push'](signal);
    /** An element is entered before the one beside it is left. */
    let depth = 0;
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act: (data: DataTransfer) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // The browser would leave the page for the file.
        event.preventDefault();
        if (layers.at(-1) === signal) act(event.dataTransfer);
        else depth = 0;
        setOver(depth > 0);
      };
      addEventListener(type, listener, { signal });
    };
    on('dragenter', () => depth++);
    on('dragover', (data) => {
      data.dropEffect = 'copy';
    });
    on('dragleave', () => {
      depth = Math.max(depth - 1, 0);
    });
    on('drop', ({ files }) => {
      depth = 0;
      if (files.length > 0) drop([...files]);
    });
    return () => {
      listening.abort();
      layers.splice(layers.indexOf(signal), 1);
    };
  }, [layer]);
  return over;
}

/** Where a dialog looks for what takes its files. */
export const DropContext = createContext<RefObject<TakeFiles | null>>({ current: null });

/** Anywhere in a dialog, it takes the files dropped on it. The dialog shows what it throws. */
export function DropTarget({ onDrop }: { readonly onDrop: TakeFiles }) {
  const taker = use(DropContext);
  useEffect(() => {
    taker.current = onDrop;
    return () => {
      taker.current = null;
    };
  }, [taker, onDrop]);
  return null;
}

export function onlyFile(files: readonly File[]): File {
  if (files.length > 1) throw new InputError(`Open one file at a time, not ${files.length}.`);
  return files[0];
}

/** What a refusal of these files begins with. */
export function cannotOpen(files: readonly File[]): string {
  return `${files.length === 1 ? quote(files[0].name) : 'These files'} cannot be opened`;
}
