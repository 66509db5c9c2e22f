import type { RuleBook as Book } from 'marbled/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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
        How to play
      </button>
      {isOpen && (
        <dialog ref={dialog} class="panel" aria-label="How to play" onClose={onClose}>
          <header>
            <h2>{book.title}</h2>
            <button type="button" onClick={() => dialog.current?.close()}>
              Close
            </button>
          </header>
          <div class="scroll" tabIndex={0} role="group" aria-label="Rules">
            <RuleBook book={book} />
          </div>
          <TipsSwitch />
        </dialog>
      )}
    </>
  );
}
