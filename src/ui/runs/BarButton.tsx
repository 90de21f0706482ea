import { Icon, type IconName } from '../controls/Icon';

interface BarButtonProps {
  readonly icon: IconName;
  /** A narrow screen shows only the icon. */
  readonly label: string;
  readonly title: string;
  onClick(): void;
}

export function BarButton({ icon, label, ...button }: BarButtonProps) {
  return (
    <button type="button" className="button quiet bar-button" aria-label={label} {...button}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
