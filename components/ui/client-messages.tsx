import { NextIntlClientProvider, useMessages, type Messages } from 'next-intl';
import type { ReactNode } from 'react';

interface ClientMessagesProps {
  namespaces: (keyof Messages)[];
  children: ReactNode;
}

/** Sends the messages of these namespaces, and of `ui`, to the client components inside. */
export function ClientMessages({ namespaces, children }: ClientMessagesProps): ReactNode {
  const messages = useMessages();
  const picked = Object.fromEntries([...namespaces, 'ui' as const].map((name) => [name, messages[name]]));
  return <NextIntlClientProvider messages={picked}>{children}</NextIntlClientProvider>;
}
