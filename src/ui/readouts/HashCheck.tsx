import './HashCheck.css';

interface HashCheckProps {
  /** `of` follows the word "Hash", as in "at generation 29". Null until it is asked for. */
  readonly shown: { readonly hash: string; readonly of: string } | null;
  /** What fixes the hash, as in "seed and settings". */
  readonly inputs: string;
  onShow(): void;
}

/** Lets a person check that two browsers, or the page and the command, came to the same bits. */
export function HashCheck({ shown, inputs, onShow }: HashCheckProps) {
  return (
    <div className="hash-check">
      <button type="button" className="button" onClick={onShow}>
        Show hash
      </button>
      {shown ? (
        <p data-hash={shown.hash}>
          Hash {shown.of}: <code>{shown.hash}</code>
        </p>
      ) : (
        <p>The same {inputs} give the same hash on any machine.</p>
      )}
    </div>
  );
}
