/** A browser cannot resolve "evolarium" in a file that a bundler has only copied, as Vite does one that a URL names. */
import { defineOptimizer, defineTask } from '../core/library/definitions';
import { atan2, cos, exp, log, pow, sin, tanh } from '../core/maths';
import { loadModule } from '../workers/load-modules';

const LENT = { defineOptimizer, defineTask, atan2, cos, exp, log, pow, sin, tanh };
const KEY = 'evolarium.lent';
const OUR_NAME = /(\bfrom\s*)(['"])evolarium\2/g;

const found = new Map<string, Promise<string>>();

/** `url`, or if that does not load, the URL of a copy that imports from this library. */
export function loadableUrl(url: string): Promise<string> {
  const loadable =
    found.get(url) ??
    loadModule(url).then(
      () => url,
      () => copyOf(url),
    );
  found.set(url, loadable);
  return loadable;
}

/** Gives `url` back if a copy would not help, and loading it then says what is wrong. */
async function copyOf(url: string): Promise<string> {
  const response = await fetch(url).catch(() => null);
  const source = response?.ok ? await response.text() : '';
  if (!source.match(OUR_NAME)) return url;
  Object.assign(globalThis, { [Symbol.for(KEY)]: LENT });
  const library = urlOf(`export const { ${Object.keys(LENT).join(', ')} } = globalThis[Symbol.for('${KEY}')];`);
  return urlOf(source.replace(OUR_NAME, `$1'${library}'`));
}

function urlOf(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}
