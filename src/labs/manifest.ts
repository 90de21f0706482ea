import type { CommandLab } from '../cli/lab-command';
import type { PageLab } from '../ui/shell/lab-page';

/**
 * All of a lab, as the one object that `NAME/lab.ts` exports. The build leaves out of each bundle the parts that it has no
 * use for (`scripts/manifest-plugin.ts`), so each part must be a dynamic import.
 */
export type Manifest = CommandLab & Partial<Pick<PageLab, 'page' | 'portrait' | 'lessons'>>;
