import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/base.css';
import { LAB_PAGES } from './labs/pages';
import { Shell } from './ui/shell/Shell';
import { followTheme } from './ui/theme';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

followTheme();
createRoot(root).render(
  <StrictMode>
    <Shell labs={LAB_PAGES} />
  </StrictMode>,
);
