import { useMemo, useState } from 'react';
import { type Lesson, settingsBefore } from '../../core/lesson/lesson';
import { type Setting, type SettingsTable, type SettingValue, withSettings } from '../../core/settings';
import { Card } from '../controls/Card';
import { SettingField } from '../settings/SettingField';
import { valueWords } from './setting-words';

interface ChangeProps {
  readonly lesson: Lesson;
  readonly table: SettingsTable;
  readonly hasGuess: boolean;
  onRun(value: SettingValue): void;
}

/** The lab's own control for the lesson's one setting. */
export function Change({ lesson, table, hasGuess, onRun }: ChangeProps) {
  const { key, value: asked } = lesson.change;
  const before = useMemo(() => settingsBefore(table, lesson), [table, lesson]);
  const [value, setValue] = useState(before[key]);
  const [isRefused, setRefused] = useState(false);
  const [isPressed, setPressed] = useState(false);
  // Its reset button goes back to the lesson's value, and there is no open run to restart.
  const setting = { ...table.rows[key], default: before[key], restarts: false } as Setting;

  const commit = (text: string): void => {
    setRefused(true);
    setValue(withSettings(table, before, [[key, text]])[key]);
    setRefused(false);
  };
  const missing = (): string | null => {
    if (!hasGuess) return 'Make your prediction first.';
    if (value === before[key] && !isRefused) return `Change ${setting.label} first.`;
    return null;
  };

  return (
    <Card title="2. Change one thing">
      <p>
        Change <b>{setting.label}</b> from {valueWords(setting, before[key])} to <b>{valueWords(setting, asked)}</b>.
      </p>
      <SettingField
        setting={setting}
        value={value}
        context={null}
        note={undefined}
        idle={undefined}
        onCommit={commit}
      />
      <div className="lesson-row">
        <button
          type="button"
          className="button primary"
          onClick={() => {
            setPressed(missing() !== null);
            if (missing() === null && !isRefused) onRun(value);
          }}
        >
          Run it
        </button>
        {setting.kind === 'text' && (
          <button type="button" className="button" onClick={() => commit(String(asked))}>
            Type it for me
          </button>
        )}
        <span className="input-error" aria-live="polite">
          {isPressed && missing()}
        </span>
      </div>
    </Card>
  );
}
