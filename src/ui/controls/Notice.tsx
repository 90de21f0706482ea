import type { ReactNode } from 'react';
import { Icon } from './Icon';
import './controls.css';
import './Notice.css';

interface NoticeProps {
  readonly title: string;
  readonly message: string;
  /** The ways out: buttons or links. */
  readonly children?: ReactNode;
}

/** Something went wrong that concerns the whole lab. */
export function Notice({ title, message, children }: NoticeProps) {
  return (
    <div className="notice">
      <Icon name="warning" />
      <div role="alert">
        <h2>{title}</h2>
        <p>{message}</p>
      </div>
      <div className="notice-actions">{children}</div>
    </div>
  );
}
