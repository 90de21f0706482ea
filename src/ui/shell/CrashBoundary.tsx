import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/input-error';
import { Notice } from '../controls/Notice';

/** Says why a lab could not be loaded or drawn, where React would leave a blank page. */
export class CrashBoundary extends Component<{ readonly children: ReactNode }, { readonly message: string | null }> {
  override state: { readonly message: string | null } = { message: null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <Notice title="This lab could not be shown" message={this.state.message}>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Notice>
    );
  }
}
