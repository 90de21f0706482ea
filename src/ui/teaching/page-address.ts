/** Where a class finds the page. A teacher may work on their own machine, and give out links to a hosted copy. */

import { createStore } from 'zustand/vanilla';
import { InputError, quote } from '../../core/input-error';
import { readPreference, writePreference } from '../../persistence/preferences';

const STORAGE_KEY = 'evolarium.class-address';
const OWN_MACHINE = /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1\])$/;

/** Empty for the address of this page. */
export const addressStore = createStore<{ address: string }>(() => ({ address: stored() }));

/** Takes an address as people type or paste it, or throws an `InputError`. */
export function readAddress(text: string): string {
  const typed = text.trim();
  if (typed === '') return '';
  const whole = /^[a-z][\w+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  const url = /\s/.test(typed.split('/')[0]) || !/^https?:/i.test(whole) ? null : parsed(whole);
  if (!url) throw new InputError(`${quote(typed)} is no web address. One looks like https://example.org/evolarium/.`);
  const { origin, pathname } = url;
  return origin + (/(\/|\.html?)$/.test(pathname) ? pathname : `${pathname}/`);
}

/** The oldest browsers that run the page have neither `URL.parse` nor `URL.canParse`. */
function parsed(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

export function setAddress(text: string): void {
  const address = readAddress(text);
  addressStore.setState({ address });
  writePreference(STORAGE_KEY, address);
}

export function urlAt(address: string, hash: string): string {
  return new URL(hash, address || new URL(location.pathname, location.href)).href;
}

export function isOwnMachine(url: string): boolean {
  return OWN_MACHINE.test(new URL(url).hostname);
}

function stored(): string {
  try {
    return readAddress(readPreference(STORAGE_KEY) ?? '');
  } catch {
    return '';
  }
}
