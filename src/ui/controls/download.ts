/** Some browsers read the data only after the click has returned. */
const KEEP_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(data: Blob, name: string): void {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** The keys of the first row head the columns. */
export async function downloadCsv(rows: object[], name: string): Promise<void> {
  const { default: papa } = await import('papaparse');
  download(new Blob([papa.unparse(rows, { escapeFormulae: true })], { type: 'text/csv' }), name);
}
