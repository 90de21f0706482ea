/** The address bar: what the person puts there, and what a lab writes back. */
import { useEffect, useState } from 'react';
import { parseRoute, type Route } from '../../store/link';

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

/** Adds nothing to the history, and opens nothing. */
export function writeAddress(hash: string): void {
  if (location.hash !== hash) history.replaceState(history.state, '', hash);
}
