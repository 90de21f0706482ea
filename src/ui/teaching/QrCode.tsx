import { useId, useMemo } from 'react';
import { encode } from 'uqr';
import { grouped } from '../../core/words';

/** What the largest code holds, with the least correction of errors. A screen has no smudges to correct. */
export const MAX_QR_LENGTH = 2953;
/** Past so many characters a code has over 77 squares a side. */
const DENSE_LENGTH = 520;
/** The light margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

/** A click makes it fill the screen. It is dark on light in either theme, as some phones read no other. */
export function QrCode({ url }: { readonly url: string }) {
  const id = useId();
  const picture = useMemo(() => url.length <= MAX_QR_LENGTH && pictureOf(url), [url]);
  if (!picture) {
    return (
      <p className="class-warning">
        This link has {grouped(url.length)} characters, and a QR code holds {grouped(MAX_QR_LENGTH)}. Post it on your
        class's page, or send it through a link shortener.
      </p>
    );
  }
  return (
    <>
      <button type="button" className="qr-code" aria-label="Enlarge the QR code" popoverTarget={id}>
        {picture}
      </button>
      <div id={id} className="qr-large" popover="auto">
        <button type="button" className="qr-code" aria-label="Close the large QR code" popoverTarget={id}>
          {picture}
        </button>
      </div>
      {url.length > DENSE_LENGTH && (
        <p className="class-warning">A long link makes a fine code. Click to enlarge it.</p>
      )}
    </>
  );
}

function pictureOf(url: string) {
  const { data, size } = encode(url, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" aria-hidden="true">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
