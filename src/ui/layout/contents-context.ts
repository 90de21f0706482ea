import { createContext, use } from 'react';
import type { LabContents } from './cards';

export const ContentsContext = createContext<LabContents | null>(null);

/** All that the open lab's page holds, for a component inside its layout. */
export function useContents(): LabContents {
  const contents = use(ContentsContext);
  if (!contents) throw new Error('This component must be inside a LabLayout.');
  return contents;
}
