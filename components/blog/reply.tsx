'use client';

import { useRef, type ReactNode } from 'react';
import { useListeners } from '@/components/ui/use-listeners';
import { updateQuery, useQuery } from '@/components/ui/use-query';
import { COMMENT_FORM_ID } from '@/lib/blog/commenter';
import styles from './comments.module.css';

function findCommentField(): HTMLElement | null {
  return document.querySelector(`#${COMMENT_FORM_ID} textarea`);
}

export function ReplyButton({ commentId, children }: { commentId: string; children: ReactNode }): ReactNode {
  function reply(): void {
    updateQuery({ reply: commentId });
    findCommentField()?.focus({ preventScroll: true });
    findCommentField()?.scrollIntoView({ block: 'center' });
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
    findCommentField()?.focus({ preventScroll: true });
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
