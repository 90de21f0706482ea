import { IconButton } from '../controls/IconButton';
import { useArrival } from '../layout/arrival';
import { HEADER } from '../layout/cards';
import { chooseTheme, useTheme } from '../theme';
import type { PageLab } from './lab-page';
import { changeView, useIsChosen, useView } from './view';
import './Header.css';

interface HeaderProps {
  readonly labs: readonly PageLab[];
  readonly current: PageLab | undefined;
  readonly inLessons: boolean;
  /** Gets the element that a lab draws its run bar into. */
  onSlot(slot: HTMLElement | null): void;
  onSearchSlot(slot: HTMLElement | null): void;
}

/** Characters. A longer note is set smaller. */
const SHORT_NOTE = 70;

/** Under a teacher's link, the note and "Show everything" take the place of the labs. */
export function Header({ labs, current, inLessons, onSlot, onSearchSlot }: HeaderProps) {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  const { show, note, aside } = useView();
  const isChosen = useIsChosen() && !inLessons;
  const header = useArrival<HTMLElement>(HEADER);
  return (
    <header ref={header} className={isChosen ? 'header chosen-header' : 'header'}>
      <h1>
        <img src={`${import.meta.env.BASE_URL}favicon.svg`} alt="" width="28" height="28" />
        <span className={isChosen && note ? 'visually-hidden' : undefined}>Evolarium</span>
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
      {note && (
        <p className={note.length > SHORT_NOTE ? 'lab-note long' : 'lab-note'} dir="auto">
          {note}
        </p>
      )}
      <div className="header-tools">
        <div ref={onSlot} />
        <div ref={onSearchSlot} />
        {/* One button for both ways, so that it keeps the focus. */}
        {(isChosen || aside) && (
          <button
            type="button"
            className="button"
            onClick={() => changeView({ show: isChosen ? null : aside, aside: show, present: null })}
          >
            {isChosen ? 'Show everything' : "Teacher's view"}
          </button>
        )}
        {!isChosen && (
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
