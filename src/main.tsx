import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { PageLab } from './ui/shell/lab-page';
import './ui/theme.css';
import './ui/base.css';
import { MODULES_META } from './core/lab/served';
import { LABS } from './labs/labs';
import { keepFocus } from './ui/controls/keep-focus';
import { ignoreStrayInput } from './ui/controls/stray-input';
import { mendLanguage } from './ui/language';
import { Shell, type ShellProps } from './ui/shell/Shell';
import { followTheme } from './ui/theme';

// public/check-browser.js has taken it away in a browser that cannot run the app.
const root = document.getElementById('root');

mendLanguage();
followTheme();
ignoreStrayInput();
keepFocus();
if (root) {
  const page = createRoot(root);
  const sandbox = origin === 'null' && import('./ui/shell/sandbox');
  const show = async (props: ShellProps): Promise<void> => {
    await sandbox;
    page.render(
      <StrictMode>
        <Shell {...props} />
      </StrictMode>,
    );
  };
  const labs = LABS.filter((lab): lab is PageLab => lab.page !== undefined);
  const served = document.querySelector<HTMLMetaElement>(`meta[name=${MODULES_META}]`)?.content;
  if (served) {
    page.render(<p className="shell-loading">Loading your modules…</p>);
    import('./ui/module/served-labs').then(({ withServed }) => withServed(labs, served)).then(show);
  } else void show({ labs });
}
