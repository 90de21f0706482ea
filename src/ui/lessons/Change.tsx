import { useMemo, useState } from 'react';
import { type Lesson, settingsBefore } from '../../core/lesson/lesson';
import { nameValue, type Setting, type SettingsTable, type SettingValue, withControl } from '../../core/settings';
import { Card } from '../controls/Card';
import { SettingField } from '../settings/SettingField';

interface ChangeProps {
  readonly lesson: Lesson;
  readonly table: SettingsTable;
  readonly hasPrediction: boolean;
  onRun(value: SettingValue): void;
}

/** The lab's own control for the lesson's one setting. */
export function Change({ lesson, table, hasPrediction, onRun }: ChangeProps) {
  const { key, value: asked } = lesson.change;
  const before = useMemo(() => settingsBefore(table, lesson), [table, lesson]);
  const [value, setValue] = useState(before[key]);
  const [isRefused, setRefused] = useState(false);
  const [isPressed, setPressed] = useState(false);
  const setting = controlOf(table.rows[key], before[key], asked);

  const commit = (text: string): void => {
    setRefused(true);
    setValue(withControl(table, before, key, text)[key]);
    setRefused(false);
  };
  const missing = (): string | null => {
    if (!hasPrediction) return 'Make your prediction first.';
    if (value === before[key] && !isRefused) return `Change ${setting.label} first.`;
    return null;
  };

  return (
    <Card title="2. Change one thing">
      <p>
        Change <b>{setting.label}</b> from {nameValue(setting, before[key])} to <b>{nameValue(setting, asked)}</b>.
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

/** Its reset button goes back to the lesson's value, its slider reaches the one that is asked for, and no run restarts. */
function controlOf(row: Setting, before: SettingValue, asked: SettingValue): Setting {
  const slider = 'slider' in row && row.slider && { ...row.slider, max: Math.max(row.slider.max, Number(asked)) };
  return { ...row, default: before, restarts: false, ...(slider && { slider }) } as Setting;
}
