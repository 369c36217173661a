'use client';

import { useRef, type ReactNode } from 'react';
import { useListeners } from '@/components/ui/use-listeners';
import { updateQuery, useQuery } from '@/components/ui/use-query';
import styles from './comments.module.css';

function focusComment(form?: Element | null): void {
  form?.querySelector('textarea')?.focus({ preventScroll: true });
}

interface ReplyButtonProps {
  commentId: string;
  formId: string;
  children: ReactNode;
}

export function ReplyButton({ commentId, formId, children }: ReplyButtonProps): ReactNode {
  function reply(): void {
    updateQuery({ reply: commentId });
    const form = document.getElementById(formId);
    focusComment(form);
    form?.querySelector('textarea')?.scrollIntoView({ block: 'center' });
  }

  return (
    <button type="button" className="link js-only no-print" onClick={reply}>
      {children}
    </button>
  );
}

interface ReplyNoteProps {
  comments: { id: string; name: string }[];
  label: string;
  cancel: string;
}

/** Inside the form: says whom the guest is answering, and adds that to the message. */
export function ReplyNote({ comments, label, cancel }: ReplyNoteProps): ReactNode {
  const replyId = useQuery()?.get('reply');
  const comment = comments.find(({ id }) => id === replyId);
  const note = useRef<HTMLDivElement>(null);

  useListeners((options) => {
    note.current?.closest('form')?.addEventListener('reset', () => updateQuery({ reply: null }), options);
  });

  function cancelReply(): void {
    updateQuery({ reply: null });
    focusComment(note.current?.closest('form'));
  }

  return (
    <div ref={note} className={comment ? styles.replying : 'visually-hidden'}>
      <p role="status">{comment && `${label}: ${comment.name}`}</p>
      {comment && (
        <>
          <input type="hidden" name="reply" value={`${comment.name} (${comment.id})`} data-detail={label} />
          <button type="button" className="text-link" onClick={cancelReply}>
            {cancel}
          </button>
        </>
      )}
    </div>
  );
}
