import * as Accordion from '@radix-ui/react-accordion';
import { Activity, Suspense, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../controls/Icon';
import { CardSlot, Opening } from './CardSlot';
import type { Question } from './cards';
import { soughtStore, useOpened } from './opened';
import './Questions.css';

/** All that is not on the first screen, under the question that it answers. Any number can be open. */
export function Questions({ questions }: { readonly questions: readonly Question[] }) {
  const [isOpen, setOpen] = useOpened();
  const root = useRef<HTMLDivElement>(null);
  const toggled = useRef<string | null>(null);
  const open = questions.map(({ key }) => key).filter(isOpen);
  const wanted = useStore(soughtStore, ({ sought }) => sought?.card);
  const holder = questions.find(({ cards }) => cards.some(({ key }) => key === wanted))?.key;

  useEffect(() => {
    if (holder && !open.includes(holder)) setOpen(holder, true);
    // Its answer may lie below the screen, and closing it from far down leaves the page elsewhere.
    root.current?.querySelector(`[data-question="${toggled.current}"]`)?.scrollIntoView({ block: 'nearest' });
    toggled.current = null;
  });

  const change = (now: readonly string[]): void => {
    const key = questions.find((each) => now.includes(each.key) !== open.includes(each.key))?.key;
    if (!key) return;
    toggled.current = key;
    setOpen(key, now.includes(key));
  };

  return (
    <Accordion.Root ref={root} type="multiple" className="questions" value={open} onValueChange={change}>
      {questions.map((question) => (
        <Answer key={question.key} question={question} isOpen={open.includes(question.key)} />
      ))}
    </Accordion.Root>
  );
}

function Answer({ question, isOpen }: { readonly question: Question; readonly isOpen: boolean }) {
  const asked = useStore(soughtStore, (state) => state.asked?.card);
  const [wasOpened, setWasOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setWasOpened(true);
  const cards = question.cards.filter(({ key, absent }) => !absent || key === asked);
  const slots = (resident: boolean) =>
    cards
      .filter((card) => (card.resident ?? false) === resident)
      .map((card) => <CardSlot key={card.key} card={card} isShown={isOpen} />);
  return (
    <Accordion.Item value={question.key} className="question" data-question={question.key}>
      <Accordion.Header asChild>
        <h2>
          <Accordion.Trigger>
            <span>
              {question.title}
              <small>{cards.map(({ title }) => title).join(' · ')}</small>
            </span>
            <Icon name="up" />
          </Accordion.Trigger>
        </h2>
      </Accordion.Header>
      <Accordion.Content className="question-cards" forceMount hidden={!isOpen}>
        {slots(true)}
        {/* Closed again, the cards do no work, and keep what was typed or worked out. */}
        <Activity mode={isOpen ? 'visible' : 'hidden'}>
          {/* One boundary, so that the cards come together and none pushes another about. */}
          <Suspense fallback={<Opening />}>{wasOpened && slots(false)}</Suspense>
        </Activity>
      </Accordion.Content>
    </Accordion.Item>
  );
}
