import { Card } from '../../../ui/controls/Card';
import '../../../ui/readouts/Log.css';
import type { ArenaRun } from '../model/run';

/** `quiet` keeps screen readers from reading lines that come faster than speech. */
export function FightLog({ log, quiet }: { readonly log: ArenaRun['log']; readonly quiet: boolean }) {
  return (
    <Card title="Fight log" className="fight-log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard needs the focus to scroll it */}
      <div className="log-scroller" role="log" aria-label="Log lines" aria-live={quiet ? 'off' : 'polite'} tabIndex={0}>
        <ol>
          {log.map(({ number, voice, text }) => (
            <li key={number} data-voice={voice}>
              {text}
            </li>
          ))}
        </ol>
      </div>
    </Card>
  );
}
