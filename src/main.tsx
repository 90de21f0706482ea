import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { PageLab } from './ui/shell/lab-page';
import './ui/theme.css';
import './ui/base.css';
import { LABS } from './labs/labs';
import { mendLanguage } from './ui/language';
import { Shell } from './ui/shell/Shell';
import { followTheme } from './ui/theme';

// public/check-browser.js has taken it away in a browser that cannot run the app.
const root = document.getElementById('root');

mendLanguage();
followTheme();
if (root) {
  createRoot(root).render(
    <StrictMode>
      <Shell labs={LABS.filter((lab): lab is PageLab => lab.page !== undefined)} />
    </StrictMode>,
  );
}
