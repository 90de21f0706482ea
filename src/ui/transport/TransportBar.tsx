import { useId } from 'react';
import { Icon } from '../controls/Icon';
import { IconButton } from '../controls/IconButton';
import { Scrubber } from './Scrubber';
import { SeedField } from './SeedField';
import { ShortcutHelp } from './ShortcutHelp';
import { KEYS, shortcutsOf, type Transport } from './transport';
import './TransportBar.css';

/** The one bar under every lab's stage. It also binds the keyboard shortcuts. */
export function TransportBar(transport: Transport) {
  const { seed, paused, speed, speeds, skip, paces, toggles = [], replay, actions, stepUnit = 'frame' } = transport;
  const paceGroup = useId();
  return (
    <div className="transport">
      <div className="transport-group transport-play">
        <IconButton
          icon={paused ? 'play' : 'pause'}
          label={paused ? 'Play' : 'Pause'}
          shortcut={KEYS.pause}
          look="primary"
          onClick={() => transport.onPause(!paused)}
        />
        <IconButton
          icon="stepBack"
          label={`Back one ${stepUnit}`}
          shortcut={KEYS.back}
          onClick={() => transport.onStep(-1)}
        />
        <IconButton
          icon="stepForward"
          label={`Step one ${stepUnit}`}
          shortcut={KEYS.step}
          onClick={() => transport.onStep(1)}
        />
        <select
          className="input"
          aria-label="Replay speed"
          title={`Replay speed (${KEYS.slower} and ${KEYS.faster})`}
          value={speed}
          onChange={(event) => transport.onSpeed(Number(event.target.value))}
        >
          {speeds.map((option) => (
            <option key={option} value={option}>
              {option < 1 ? `1/${1 / option}` : option}×
            </option>
          ))}
        </select>
        {skip && (
          <button
            type="button"
            className="button transport-skip"
            title={`${skip.label} (${KEYS.skip})`}
            onClick={skip.run}
          >
            <Icon name="skip" />
            {skip.label}
          </button>
        )}
      </div>

      {replay && (
        <div className="transport-group transport-replay">
          <Scrubber {...replay} />
          {actions}
        </div>
      )}

      {paces && (
        <fieldset className="transport-paces">
          <legend className="visually-hidden">Pace</legend>
          {paces.options.map(({ value, label, meaning }, index) => (
            <label
              key={value}
              className={value === paces.value ? 'chosen' : undefined}
              title={`${meaning} (${index + 1})`}
            >
              <input
                type="radio"
                name={paceGroup}
                checked={value === paces.value}
                onChange={() => paces.onChange(value)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      )}

      <div className="transport-group transport-toggles">
        {toggles.map(({ label, key, on, onChange }) => (
          <label key={label} title={`Show or hide ${label.toLowerCase()} (${key})`}>
            <input type="checkbox" checked={on} onChange={(event) => onChange(event.target.checked)} />
            {label}
          </label>
        ))}
      </div>

      <div className="transport-group transport-run">
        <SeedField seed={seed} onChange={transport.onRestart} />
        <IconButton icon="restart" label="Restart" shortcut={KEYS.restart} onClick={() => transport.onRestart(seed)} />
        <IconButton icon="dice" label="New seed" shortcut={KEYS.newSeed} onClick={transport.onNewSeed} />
        <ShortcutHelp shortcuts={shortcutsOf(transport)} />
      </div>
    </div>
  );
}
