/** How `serve` tells the page of the modules that it was given. */

/** The name of a `meta` element. Its content is a list of `ServedModule`, as URI-encoded JSON. A static host has none. */
export const MODULES_META = 'evolarium-modules';

/** `file` is as it was typed, and `address` is relative to the page. `fault` says why it cannot be served at present. */
export type ServedModule = { readonly file: string } & ({ readonly address: string } | { readonly fault: string });

/** For a link or a run that names what is not here. It never loads code itself. */
export const SERVE_ADVICE = 'If it comes from a module, pass that to serve, as in "evolarium serve ./my-module.js".';
