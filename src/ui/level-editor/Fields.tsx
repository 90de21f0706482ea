import { useId } from 'react';
import { InputError } from '../../core/input-error';
import { MAX_ROWS } from '../../core/platform/constants';
import { parseWhole } from '../../core/settings';
import { useFieldText } from '../controls/field-text';
import { type Drawing, goalPlace } from './drawing';
import type { LevelKind } from './kind';
import { resize } from './resize';
import type { Session } from './session';

const LEAST_SIDE = 2;

interface FieldsProps {
  readonly kind: LevelKind;
  readonly session: Session;
  readonly drawing: Drawing;
}

/** The level's name and size. */
export function Fields({ kind: { most }, session, drawing }: FieldsProps) {
  const { width, height } = drawing.layout;
  const rename = (text: string): Drawing => {
    const name = text.trim() || drawing.name;
    return name === drawing.name ? drawing : { ...drawing, name };
  };
  const widen = (text: string) => resize(drawing, parseWhole('Columns', text, LEAST_SIDE, most.columns), height);
  const heighten = (text: string) => resize(drawing, width, parseWhole('Rows', text, LEAST_SIDE, MAX_ROWS));
  return (
    <div className="level-fields">
      <Field label="Name" value={drawing.name} maxLength={most.name} session={session} edit={rename} />
      <Field label="Columns" value={width} session={session} edit={widen} />
      <Field label="Rows" value={height} session={session} edit={heighten} />
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string | number;
  readonly maxLength?: number;
  readonly session: Session;
  edit(text: string): Drawing;
}

function Field({ label, value, maxLength, session, edit }: FieldProps) {
  const id = useId();
  const { field } = useFieldText(String(value), (text) => {
    try {
      const before = goalPlace(session.present().layout).x;
      session.edit(edit(text));
      const after = goalPlace(session.present().layout).x;
      if (after !== before) session.tell({ text: `The goal has moved to column ${after}.` });
    } catch (error) {
      if (error instanceof InputError) session.tell({ text: error.message, isRefusal: true });
      throw error;
    }
  });
  const inputMode = typeof value === 'number' ? 'numeric' : 'text';
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <input id={id} className="input" type="text" inputMode={inputMode} maxLength={maxLength} {...field} />
    </div>
  );
}
