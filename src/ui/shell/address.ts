/** The address bar: what the person puts there, and what a lab writes back. */
import { useEffect, useState } from 'react';
import { parseRoute, type Route } from '../../persistence/link';
import type { Place } from '../../persistence/run-manager';

export function useRoute(): Route {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useEffect(() => {
    // Not `location.hash`: a lab may have written over it before this event is delivered.
    const follow = (event: HashChangeEvent): void => setRoute(parseRoute(new URL(event.newURL).hash));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

/** Adds nothing to the history, and opens nothing. `place` is what a reload, or Back, comes back to. */
export function writeAddress(hash: string, place: Place): void {
  history.replaceState({ hash, ...place }, '', hash);
}

/** Goes to a kept run of another lab. */
export function goToRun(hash: string, run: string): void {
  history.pushState({ hash, run }, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange', { newURL: location.href }));
}

/** The run that was open at this place in the tab's history, unless the person has put another link there. */
export function runAt({ lab, query }: Route): Place | null {
  const written = parseRoute(history.state?.hash ?? '');
  return written.lab === lab && written.query === query && history.state?.run ? history.state : null;
}
