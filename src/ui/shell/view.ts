/** The view that the address asks for. It outlasts the runs that are opened under it. */
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { parseView, type View, withView } from '../../persistence/view';
import { replaceEntry } from './back';

export const viewStore = createStore<View>(() => parseView(location.hash));

export function useView(): View {
  return useStore(viewStore);
}

/** The run goes on untouched. */
export function changeView(change: Partial<View>): void {
  viewStore.setState(change);
  replaceEntry({ ...history.state }, withView(location.hash, viewStore.getState()));
}
