import { useEffect, useRef, useState } from 'react';
import { PREVIEW_QUERY } from '../../persistence/preview';
import { type View, withView } from '../../persistence/view';

const SCREENS = {
  'Frame, 800 × 600': [800, 600],
  'Laptop, 1366 × 768': [1366, 768],
  'Phone, 375 × 667': [375, 667],
} as const;
type Screen = keyof typeof SCREENS;

/** The page itself, as the link opens it, scaled to fit. Another `link` needs another `key`. */
export function Preview({ link, view }: { readonly link: string; readonly view: View }) {
  const [screen, setScreen] = useState<Screen>('Frame, 800 × 600');
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const holder = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const hash = withView(link, view);
  // A frame whose address changes adds to the tab's history.
  const [source] = useState(PREVIEW_QUERY + hash);
  const send = (): void => frame.current?.contentWindow?.postMessage(hash, '/');
  useEffect(send, [hash]);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  const [width, height] = SCREENS[screen];
  const scale = Math.min(room.width / width, room.height / height, 1);
  return (
    <div className="class-preview">
      <div className="class-row">
        <h3>Preview</h3>
        <select
          className="input"
          aria-label="Screen of the preview"
          value={screen}
          onChange={({ target }) => setScreen(target.value as Screen)}
        >
          {Object.keys(SCREENS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <div ref={holder} className="class-screen">
        <iframe ref={frame} title="Preview" src={source} style={{ width, height, scale }} onLoad={send} />
      </div>
    </div>
  );
}
