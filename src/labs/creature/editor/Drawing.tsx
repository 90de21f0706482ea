import { useStore } from 'zustand';
import { changedParts, dependants } from '../model/body/edits';
import type { Review } from '../model/body/review';
import { Figure, lineOf } from './Figure';
import { middleOf, partsOf } from './parts';
import { previewOf, type Session } from './session';

interface DrawingProps {
  readonly session: Session;
  readonly review: Review;
  readonly radius: number;
}

/** The body with the gesture under way, the parts that are in question, and the cursor. */
export function Drawing({ session, review, radius }: DrawingProps) {
  const state = useStore(session.store);
  const { history, tool, held, cursor, offer } = state;
  const preview = previewOf(state);
  const body = offer?.body ?? preview ?? history.present.body;
  const parts = partsOf(body);
  const pointed = cursor?.part?.id;
  const lit = {
    warned: new Set(offer ? [] : review.warnings.flatMap(({ parts }) => parts)),
    offered: offer ? changedParts(history.present.body, body) : new Set<number>(),
    faulty: new Set(review.fault?.parts),
    doomed: tool === 'delete' && pointed !== undefined ? dependants(body, pointed) : new Set<number>(),
    pointed: new Set([tool === 'delete' ? undefined : pointed, held?.part?.id]),
  };
  return (
    <>
      {Object.entries(lit).map(([look, ids]) => (
        <g key={look} className={`board-halo ${look}`}>
          {parts
            .filter(({ id }) => ids.has(id))
            .map(({ id, kind, a, b }) => (
              <path key={id} d={lineOf(a, b)} strokeWidth={radius * (kind === 'joint' ? 4.6 : 2.4)} />
            ))}
        </g>
      ))}
      <Figure body={body} radius={radius} />
      {parts
        .filter(({ id }) => lit.faulty.has(id) || lit.warned.has(id))
        .map((part) => {
          const { x, y } = middleOf(part);
          const place = `translate(${x + radius * 1.3} ${y + radius * 1.3}) scale(${radius * 0.8})`;
          return (
            <g
              key={part.id}
              className={`board-flag ${lit.faulty.has(part.id) ? 'faulty' : 'warned'}`}
              transform={place}
            >
              <circle r="1" />
              <path d="M0 .55V0M0-.5v-.01" />
            </g>
          );
        })}
      {held?.part && cursor && !preview && <path className="board-band" d={lineOf(middleOf(held.part), cursor)} />}
      {cursor && (
        <path
          className="board-cursor"
          transform={`translate(${cursor.x} ${cursor.y}) scale(${radius})`}
          d="M-2 0h1.4M2 0H.6M0-2v1.4M0 2V.6"
        />
      )}
    </>
  );
}
