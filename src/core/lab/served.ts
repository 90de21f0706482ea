/** How `serve` tells the page of the modules that it was given. */

/** The name of a `meta` element. Its content is a list of `ServedModule`, as URI-encoded JSON. A static host has none. */
export const MODULES_META = 'evolarium-modules';

/** `file` is as it was typed, and `address` is relative to the page. `fault` says why it cannot be served at present. */
export type ServedModule = { readonly file: string } & ({ readonly address: string } | { readonly fault: string });
