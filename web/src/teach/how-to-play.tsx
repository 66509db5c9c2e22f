import type { RuleBook as Book } from 'marbled/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../words/say.js';
import { TipsSwitch } from './coach.js';
import { RuleBook } from './rule-book.js';

const OPEN_BOOK = 'rule book';

export function HowToPlay({ book }: { book: Book }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    dialog.current?.showModal();
    // On a phone the book fills the screen, so Back must close it and not leave the page beneath.
    history.pushState(OPEN_BOOK, '');
    const close = (): void => dialog.current?.close();
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, [isOpen]);
  const onClose = (): void => {
    setOpen(false);
    if (history.state === OPEN_BOOK) history.back();
  };
  return (
    <>
      <button type="button" class="quiet small" onClick={() => setOpen(true)}>
        {say('teach.howToPlay')}
      </button>
      {isOpen && (
        <dialog ref={dialog} class="panel" aria-label={say('teach.howToPlay')} onClose={onClose}>
          <header>
            <h2>{book.title}</h2>
            <button type="button" onClick={() => dialog.current?.close()}>
              {say('teach.close')}
            </button>
          </header>
          <div class="scroll" tabIndex={0} role="group" aria-label={say('teach.rules')}>
            <RuleBook book={book} />
          </div>
          <TipsSwitch />
        </dialog>
      )}
    </>
  );
}
