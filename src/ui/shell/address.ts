/** The address bar: what the person puts there, and what a lab writes back. */
import { useEffect, useState } from 'react';
import { parseRoute, type Route } from '../../persistence/link';
import type { Place } from '../../persistence/run-manager';
import { followHistory, writeEntry } from './back';
import { viewAt, viewStore, writeInView } from './view';

export function useRoute(): Route {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useEffect(
    () =>
      followHistory((href) => {
        const { hash } = new URL(href);
        viewStore.setState(viewAt(hash));
        setRoute(parseRoute(hash));
      }),
    [],
  );
  return route;
}

/** Adds nothing to the history, and opens nothing. `place` is what a reload, or Back, comes back to. */
export function writeAddress(hash: string, place: Place): void {
  writeInView({ hash, ...place }, hash);
}

/** Puts a later link of the same run in the address bar, unless the person has gone elsewhere. */
export function followRun(run: string, hash: string): void {
  const place = runAt(parseRoute(location.hash));
  if (place?.run === run && history.state.hash !== hash) writeAddress(hash, { run, writer: place.writer });
}

/** Goes to a kept run of another lab. */
export function goToRun(hash: string, run: string): void {
  writeEntry('pushState', { hash, run }, hash);
  dispatchEvent(new HashChangeEvent('hashchange', { newURL: new URL(hash, location.href).href }));
}

/** The run that was open at this place in the tab's history, unless the person has put another link there. */
export function runAt({ lab, query }: Route): Place | null {
  const written = parseRoute(history.state?.hash ?? '');
  return written.lab === lab && written.query === query && history.state?.run ? history.state : null;
}
