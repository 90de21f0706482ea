import { IconButton } from '../controls/IconButton';
import { chooseTheme, useTheme } from '../theme';
import type { PageLab } from './lab-page';
import { changeView, useView } from './view';
import './Header.css';

interface HeaderProps {
  readonly labs: readonly PageLab[];
  readonly current: PageLab | undefined;
  readonly inLessons: boolean;
  /** Gets the element that a lab draws its run bar into. */
  onSlot(slot: HTMLElement | null): void;
  onSearchSlot(slot: HTMLElement | null): void;
}

/** Under a link with `show=`, "Show everything" takes the place of the labs. */
export function Header({ labs, current, inLessons, onSlot, onSearchSlot }: HeaderProps) {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  const isChosen = useView().show !== null && current !== undefined;
  return (
    <header className="header">
      <h1>
        <img src={`${import.meta.env.BASE_URL}favicon.svg`} alt="" width="28" height="28" />
        Evolarium
      </h1>
      {!isChosen && (
        <nav aria-label="Labs">
          {labs.map((lab) => (
            <a
              key={lab.id}
              href={`#/${lab.id}`}
              aria-current={lab === current ? 'page' : undefined}
              // The bare link of the open lab could open another run.
              onClick={(event) => lab === current && event.preventDefault()}
            >
              {lab.title}
            </a>
          ))}
          <a href="#/lessons" aria-current={inLessons ? 'page' : undefined}>
            Lessons
          </a>
        </nav>
      )}
      <div className="header-tools">
        <div ref={onSlot} />
        <div ref={onSearchSlot} />
        {isChosen ? (
          <button type="button" className="button" onClick={() => changeView({ show: null })}>
            Show everything
          </button>
        ) : (
          <IconButton
            icon={other === 'dark' ? 'moon' : 'sun'}
            label={`Switch to the ${other} theme`}
            look="quiet"
            onClick={() => chooseTheme(other)}
          />
        )}
      </div>
    </header>
  );
}
