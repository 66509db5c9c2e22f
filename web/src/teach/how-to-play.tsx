import type { RuleBook as Book } from 'marbled/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RuleBook } from './rule-book.js';

export function HowToPlay({ book }: { book: Book }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  return (
    <>
      <button type="button" class="quiet small" onClick={() => setOpen(true)}>
        How to play
      </button>
      {isOpen && (
        <dialog ref={dialog} class="panel" aria-label="How to play" onClose={() => setOpen(false)}>
          <header>
            <h2>{book.title}</h2>
            <button type="button" onClick={() => dialog.current?.close()}>
              Close
            </button>
          </header>
          <div class="scroll" tabIndex={0} role="group" aria-label="Rules">
            <RuleBook book={book} />
          </div>
        </dialog>
      )}
    </>
  );
}
