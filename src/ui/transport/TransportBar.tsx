import { Icon } from '../controls/Icon';
import { IconButton } from '../controls/IconButton';
import { MoreControls } from './MoreControls';
import { Scrubber } from './Scrubber';
import { KEYS, shortcutsOf, type Transport } from './transport';
import './TransportBar.css';

/** The one bar under every lab's stage. It also binds the keyboard shortcuts. */
export function TransportBar(transport: Transport) {
  const { seed, paused, speed, speeds, skip, paces, toggles = [], replay, actions, stepUnit = 'frame' } = transport;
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
        <button
          type="button"
          className="button transport-skip"
          title={`${skip.label} (${KEYS.skip})`}
          onClick={skip.run}
        >
          <Icon name="skip" />
          {skip.label}
        </button>
      </div>
      <Scrubber {...replay} />
      <select
        className="input transport-pace"
        aria-label="Pace"
        title={paces.options.map(({ meaning }, index) => `${meaning} (${index + 1})`).join('\n')}
        value={paces.value}
        onChange={(event) => paces.onChange(event.target.value)}
      >
        {paces.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <MoreControls
        seed={seed}
        shortcuts={shortcutsOf(transport)}
        onRestart={transport.onRestart}
        onNewSeed={transport.onNewSeed}
      >
        <div className="transport-group">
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
        </div>
        <div className="transport-group transport-toggles">
          {toggles.map(({ label, key, on, onChange }) => (
            <label key={label} title={`Show or hide ${label.toLowerCase()} (${key})`}>
              <input type="checkbox" checked={on} onChange={(event) => onChange(event.target.checked)} />
              {label}
            </label>
          ))}
        </div>
        {actions}
      </MoreControls>
    </div>
  );
}
