/** Loads the modules that `serve` was given. One that is at fault is left out with a message, and the rest go on. */
import type { ExperimentLab } from '../../core/experiment/guide';
import { InputError, messageOf } from '../../core/input-error';
import type { ServedModule } from '../../core/lab/served';
import { rulesOf } from '../../core/library/rules';
import { defaults } from '../../core/settings';
import { costOf } from '../../core/training/validation';
import { loadModules, type ModuleLab } from '../../workers/load-modules';
import { pageModules } from '../../workers/page-modules';
import type { PageLab } from '../shell/lab-page';
import type { ShellProps } from '../shell/Shell';

const CONTEST = { seeds: 12, generations: 30 };
/** The page shows nothing until its modules have loaded. */
const LOAD_SECONDS = 10;

/** `content` is that of the page's `MODULES_META`. */
export async function withServed(builtIn: readonly PageLab[], content: string): Promise<ShellProps> {
  const served: readonly ServedModule[] = JSON.parse(decodeURIComponent(content));
  const labs = [...builtIn];
  const faults: string[] = [];
  for (const module of served) {
    try {
      if ('fault' in module) throw new InputError(module.fault);
      // Any site can pose as such a frame, so `serve` keeps people's code from it.
      if (origin === 'null') throw new InputError(`${module.file}: A sandboxed frame needs allow-same-origin for it.`);
      const url = new URL(module.address, location.href).href;
      const added = (await Promise.race([loadModules(labs, [url]), tooLate(module.file)])).slice(
        labs.length,
      ) as ModuleLab[];
      labs.push(...added.map((lab) => withPage(lab, module.file)));
      pageModules.push(url);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  return { labs, faults: [...new Set(faults)] };
}

async function tooLate(file: string): Promise<never> {
  await new Promise((resolve) => setTimeout(resolve, 1000 * LOAD_SECONDS));
  throw new InputError(
    `${file}: It has not loaded in ${LOAD_SECONDS} seconds. Look for a top-level await that never ends.`,
  );
}

function withPage(lab: ModuleLab, file: string): PageLab {
  const { definition } = lab;
  const experiments = async (): Promise<ExperimentLab> => {
    const rules = rulesOf(definition);
    const budget = CONTEST.generations * costOf(rules.metric, defaults(rules.table), 1);
    return { rules, metric: rules.metric, budget, contest: CONTEST, guides: [] };
  };
  return {
    ...lab,
    page: async () => ({ default: (await import('./ModulePage')).modulePage({ file, definition }) }),
    portrait: async () => (await import('./portrait')).modulePortrait(definition),
    experiments,
  };
}
