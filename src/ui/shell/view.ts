/** The view that the address asks for. It outlasts the runs that are opened under it. */
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { IS_PREVIEW } from '../../persistence/preview';
import { parseView, withView } from '../../persistence/view';
import { replaceEntry } from './back';

interface PageView extends ReturnType<typeof parseView> {
  /** The `show` that "Show everything" has put aside. It is kept with the tab's history, so it outlasts a reload. */
  readonly aside: readonly string[] | null;
}

export const viewStore = createStore<PageView>(() => viewAt(location.hash));

export function viewAt(hash: string): PageView {
  return { ...parseView(hash), aside: history.state?.aside ?? null };
}

export function useView(): PageView {
  return useStore(viewStore);
}

/** Whether the page holds only a choice of its cards, as under a teacher's link. */
export function useIsChosen(): boolean {
  return useStore(viewStore, ({ show, present }) => show !== null || present !== null);
}

/** For a link to another run of the open lab, which is to open in the same view. */
export function useLinkInView(hash: string): string {
  return withView(hash, useView());
}

/** Puts the link in the address bar with the view, in place of what is there. */
export function writeInView(state: object, hash: string): void {
  const view = viewStore.getState();
  replaceEntry({ ...state, aside: view.aside }, withView(hash, view));
}

/** The run goes on untouched. */
export function changeView(change: Partial<PageView>): void {
  viewStore.setState({ faults: [], ...change });
  writeInView(history.state, location.hash);
}

// The dialog around a preview sends each change of the view, so that the run in it need not start again.
if (IS_PREVIEW) {
  addEventListener('message', ({ origin, data }) => origin === location.origin && viewStore.setState(parseView(data)));
}
