/** The page inside the preview of a teacher's link. It reads no saved run, saves none, and trains on one worker. */

/** A query of its own also lets browsers frame it, which refuse a page inside itself. */
export const PREVIEW_QUERY = '?preview';

export const IS_PREVIEW = globalThis.location?.search === PREVIEW_QUERY && globalThis.parent !== globalThis.self;
