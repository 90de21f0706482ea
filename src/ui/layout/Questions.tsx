import * as Collapsible from '@radix-ui/react-collapsible';
import { Activity, Suspense, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../controls/Icon';
import { CardSlot, Opening } from './CardSlot';
import type { Question } from './cards';
import { soughtStore, useOpened } from './opened';
import { showElement } from './scroll';
import './Questions.css';

/** All that is not on the first screen, under the question that it answers. Any number can be open. */
export function Questions({ questions }: { readonly questions: readonly Question[] }) {
  return (
    <div className="questions">
      {questions.map((question) => (
        <Answer key={question.key} question={question} />
      ))}
    </div>
  );
}

function Answer({ question }: { readonly question: Question }) {
  const [isOpen, setOpen] = useOpened(question.key);
  const [wasOpened, setWasOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setWasOpened(true);
  const asked = useStore(soughtStore, (state) => state.asked?.card);
  const isSought = useStore(soughtStore, ({ sought }) => question.cards.some(({ key }) => key === sought?.card));
  const root = useRef<HTMLDivElement>(null);
  const isToggled = useRef(false);
  useEffect(() => {
    if (isSought && !isOpen) setOpen(true);
    // Its answer may lie below the screen, and closing it from far down leaves the page elsewhere.
    if (isToggled.current) showElement(root.current);
    isToggled.current = false;
  });
  const toggle = (open: boolean): void => {
    isToggled.current = true;
    setOpen(open);
  };

  const cards = question.cards.filter(({ key, absent }) => !absent || key === asked);
  const slots = (resident: boolean) =>
    cards
      .filter((card) => (card.resident ?? false) === resident)
      .map((card) => <CardSlot key={card.key} card={card} isShown={isOpen} />);
  return (
    <Collapsible.Root ref={root} className="question" data-question={question.key} open={isOpen} onOpenChange={toggle}>
      <h2>
        <Collapsible.Trigger>
          <span>
            {question.title}
            <small>{cards.map(({ title }) => title).join(' · ')}</small>
          </span>
          <Icon name="up" />
        </Collapsible.Trigger>
      </h2>
      <Collapsible.Content className="question-cards" forceMount hidden={!isOpen}>
        {slots(true)}
        {/* Closed again, the cards do no work, and keep what was typed or worked out. */}
        <Activity mode={isOpen ? 'visible' : 'hidden'}>
          {/* One boundary, so that the cards come together and none pushes another about. */}
          <Suspense fallback={<Opening />}>{wasOpened && slots(false)}</Suspense>
        </Activity>
      </Collapsible.Content>
    </Collapsible.Root>
  );
}
