/** Something that a person gave us is wrong. The message names the cause and is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Ends a message about a task or an optimiser that is not here. */
export const PASS_MODULE = 'pass its module with --module FILE, or for the page with serve FILE.';

const LONGEST_QUOTE = 40;

/** A person's text, quoted for a message: cut short, with control characters spelled out. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** What to tell a person about anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
