/** The two questions that every lab has. */
import { lazyExport } from '../lazy-export';
import { type LabSettings, mainKeys } from '../settings/lab-settings';
import { CLASS, type LabCard, type Question, SETTINGS, type SetPaused } from './cards';

const MoreSettings = lazyExport(() => import('../settings/MoreSettings'), 'MoreSettings');
const RunCard = lazyExport(() => import('../runs/RunCard'), 'RunCard');
const ClassCard = lazyExport(() => import('../teaching/ClassCard'), 'ClassCard');

/** The lab's own cards come before the settings, which are long. */
export function changeQuestion(settings: LabSettings, own: readonly LabCard[] = []): Question {
  const more: LabCard = { key: SETTINGS, title: 'More settings', content: <MoreSettings settings={settings} /> };
  const hasMore = Object.keys(settings.table.rows).length > mainKeys(settings).length;
  return { key: 'change', title: 'What else can I change?', cards: [...own, ...(hasMore ? [more] : [])] };
}

/** `hash` is a `HashCheck` of the open run. */
export function keepQuestion(hash: LabCard['content'], setPaused?: SetPaused, own: readonly LabCard[] = []): Question {
  const run: LabCard = {
    key: 'files',
    title: 'Name and files',
    aliases: 'rename save export import',
    tools: ['Run name', 'Open', 'Download', 'CSV', 'Show hash'],
    content: <RunCard>{hash}</RunCard>,
  };
  const teaching: LabCard = {
    key: CLASS,
    title: 'For a class',
    tools: ["Make a teacher's link, iframe or QR code", 'Present'],
    content: <ClassCard setPaused={setPaused} />,
  };
  return { key: 'keep', title: 'How do I keep or share it?', cards: [run, ...own, teaching] };
}
