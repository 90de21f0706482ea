/** What the person has opened, which stays open from visit to visit, and the card that they are being taken to. */

import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { readPreference, writePreference } from '../../persistence/preferences';
import { ShellContext } from '../shell/shell-context';

/** A card, and perhaps one setting or tool on it. */
export interface Sought {
  readonly card: string;
  readonly setting?: string;
  readonly tool?: string;
}

const STORAGE_KEY = 'evolarium.opened';

/** Each as `lab/key`. */
const openedStore = createStore<{ opened: readonly string[] }>(() => ({
  opened: readPreference(STORAGE_KEY)?.split(' ') ?? [],
}));

/** `asked` stays after `sought` has been found, as a card or a setting that is otherwise left out shows for it. */
export const soughtStore = createStore<{ sought: Sought | null; asked: Sought | null }>(() => ({
  sought: null,
  asked: null,
}));

/** Opens whatever holds the card, brings it into sight and gives it the focus. */
export function reveal(sought: Sought): void {
  soughtStore.setState({ sought, asked: sought });
}

/** The key of the card that a component is on. */
export const CardContext = createContext<string | null>(null);

/** Whether a part of the open lab's page is open. */
export function useOpened(key: string): [isOpen: boolean, setOpen: (open: boolean) => void] {
  const name = `${use(ShellContext).lab}/${key}`;
  return [useStore(openedStore, ({ opened }) => opened.includes(name)), (open) => remember(name, open)];
}

function remember(name: string, open: boolean): void {
  const others = openedStore.getState().opened.filter((each) => each !== name);
  const opened = open ? [...others, name] : others;
  openedStore.setState({ opened });
  writePreference(STORAGE_KEY, opened.join(' '));
}
