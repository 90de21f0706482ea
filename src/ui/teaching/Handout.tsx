import { type ReactNode, useId, useState } from 'react';
import { useStore } from 'zustand';
import type { Shared } from '../../persistence/persistable';
import { type View, withView } from '../../persistence/view';
import { pageModules } from '../../workers/page-modules';
import { copyText } from '../controls/clipboard';
import { useFieldText } from '../controls/field-text';
import { LinkField } from '../controls/LinkField';
import { frameCode } from './class-link';
import { addressStore, isOwnMachine, setAddress, urlAt } from './page-address';
import { QrCode } from './QrCode';

interface HandoutProps {
  readonly shared: Shared;
  readonly view: View;
  /** They stand under the link. */
  readonly children: ReactNode;
}

/** A teacher's link in the three forms that can be given out. */
export function Handout({ shared, view, children }: HandoutProps) {
  const id = useId();
  const { address } = useStore(addressStore);
  const { field, error } = useFieldText(address, setAddress);
  const [copied, setCopied] = useState<{ text: string; words: string } | null>(null);
  const url = urlAt(address, withView(shared.link, view));
  const forms = [
    ['Link', 'Copy link', url],
    ['Iframe code', 'Copy iframe code', frameCode(url)],
  ];

  async function copy(name: string, text: string): Promise<void> {
    const refusal = 'The browser did not allow copying. Copy it from its field.';
    setCopied({ text, words: (await copyText(text)) ? `${name} copied.` : refusal });
  }

  return (
    <div className="class-handout">
      <div className="class-forms">
        {forms.map(([name, action, text]) => (
          <div key={name} className="class-row">
            <LinkField label={name} link={text} />
            <button
              type="button"
              className={text === url ? 'button primary' : 'button'}
              onClick={() => copy(name, text)}
            >
              {action}
            </button>
          </div>
        ))}
        <p aria-live="polite">
          It opens at {shared.opensAt}. <b>{forms.some(([, , text]) => text === copied?.text) && copied?.words}</b>
        </p>
        <div className="class-row class-present">{children}</div>
      </div>
      <div className="class-qr">
        <QrCode url={urlAt(address, withView(shared.link, { ...view, present: null }))} />
      </div>
      {(address !== '' || isOwnMachine(location.href)) && (
        <div className="class-address">
          <div className="class-row">
            <label htmlFor={id}>Hosted address</label>
            <input
              {...field}
              id={id}
              type="text"
              className="input"
              inputMode="url"
              placeholder="https://example.org/evolarium/"
            />
          </div>
          {error !== null && (
            <p role="alert" className="input-error">
              {error}
            </p>
          )}
          {isOwnMachine(url) && (
            <p className="class-warning">
              Only this machine can open this link. Copy the folder dist/page to any web server, and give its address
              here.{pageModules.length > 0 && ' A module of your own does not go with it.'}
            </p>
          )}
        </div>
      )}
    </div>
  );
}
