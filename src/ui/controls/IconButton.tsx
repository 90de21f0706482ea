import type { ButtonHTMLAttributes } from 'react';
import { Icon, type IconName } from './Icon';
import './controls.css';

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly icon: IconName;
  /** The button's name and tooltip. */
  readonly label: string;
  /** The key that does the same, for the tooltip. */
  readonly shortcut?: string;
  readonly look?: 'primary' | 'quiet';
}

export function IconButton({ icon, label, shortcut, look, ...button }: IconButtonProps) {
  return (
    <button
      type="button"
      className={`button square ${look ?? ''}`}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...button}
    >
      <Icon name={icon} />
      <span className="visually-hidden">{label}</span>
    </button>
  );
}
