import type { Setting, SettingValue } from '../../core/settings';

/** A value as its control shows it. */
export function valueWords(setting: Setting, value: SettingValue): string {
  if (setting.kind === 'switch') return value ? 'on' : 'off';
  return setting.kind === 'choice' ? setting.options[String(value)] : String(value);
}

export function describeSetting(setting: Setting, value: SettingValue): string {
  return `${setting.label}: ${valueWords(setting, value)}`;
}
