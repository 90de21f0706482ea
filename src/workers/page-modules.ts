/** The URLs of the modules that the page has loaded, for its workers to load too. It is filled before any lab opens. */
export const pageModules: string[] = [];
