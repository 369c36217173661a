import type { ComponentProps, ReactNode } from 'react';
import { chatHref, type Messenger } from '@/lib/browser/chat';

interface ChatLinkProps extends ComponentProps<'a'> {
  messenger: Messenger;
  draft?: string;
}

export function ChatLink({ messenger, draft, children = messenger.name, ...link }: ChatLinkProps): ReactNode {
  return (
    <a href={chatHref(messenger, draft)} target="_blank" rel="noopener" {...link}>
      {children}
    </a>
  );
}
