/** A link to copy by hand. The focus selects all of it. */
export function LinkField({ label, link }: { readonly label: string; readonly link: string }) {
  return (
    <input
      className="input"
      type="text"
      aria-label={label}
      readOnly
      value={link}
      onFocus={({ target }) => target.select()}
    />
  );
}
