import { type KeyboardEvent, useEffect, useEffectEvent, useRef } from 'react';
import { clamp } from '../../core/maths';
import type { NumberSetting } from '../../core/settings';
import type { FieldText } from '../controls/field-text';

interface NumberControlProps {
  readonly setting: NumberSetting;
  readonly value: number;
  readonly fieldText: FieldText;
  /** What ties the typed field to its label and description. */
  readonly control: { readonly id: string; readonly 'aria-describedby': string };
}

/** A typed field, which is the control, and a slider for pointers. The up and down keys do the slider's job. */
export function NumberControl({ setting, value, fieldText, control }: NumberControlProps) {
  const slider = useRef<HTMLInputElement>(null);
  const typed = Number(fieldText.text.replace(',', '.'));
  const shown = fieldText.text.trim() !== '' && Number.isFinite(typed) ? typed : value;

  // React's onChange fires all through a drag. The DOM's own fires on release, but not if the drag ends where it began.
  const release = useEffectEvent(fieldText.settle);
  useEffect(() => {
    const element = slider.current;
    const listener = (): void => release();
    element?.addEventListener('change', listener);
    return () => element?.removeEventListener('change', listener);
  }, []);

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const direction = directionOf(event);
    if (direction === 0) {
      fieldText.field.onKeyDown(event);
      return;
    }
    event.preventDefault();
    // Rounding drops binary dust, as in 0.1 + 0.2.
    const next = Number((shown + direction * (setting.slider?.step ?? 1)).toFixed(10));
    fieldText.edit(String(clamp(next, setting.min, setting.max)));
  };

  return (
    <>
      <input
        {...control}
        {...fieldText.field}
        className={setting.slider ? 'input setting-short' : 'input'}
        type="text"
        inputMode={setting.kind === 'whole' ? 'numeric' : 'decimal'}
        enterKeyHint="done"
        autoComplete="off"
        spellCheck={false}
        onKeyDown={onKeyDown}
        onKeyUp={(event) => directionOf(event) !== 0 && fieldText.commit(fieldText.text)}
      />
      {setting.slider && (
        <input
          ref={slider}
          type="range"
          aria-hidden="true"
          tabIndex={-1}
          min={setting.min}
          max={setting.slider.max}
          step={setting.slider.step}
          value={shown}
          onChange={(event) => fieldText.edit(event.target.value)}
          onPointerUp={fieldText.settle}
          onPointerCancel={fieldText.settle}
        />
      )}
    </>
  );
}

function directionOf({ key }: KeyboardEvent): number {
  return key === 'ArrowUp' ? 1 : key === 'ArrowDown' ? -1 : 0;
}
