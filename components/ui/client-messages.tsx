import { NextIntlClientProvider, useMessages, type Messages } from 'next-intl';
import type { ReactNode } from 'react';

interface ClientMessagesProps {
  namespaces: (keyof Messages)[];
  children: ReactNode;
}

/** Lets the client components inside translate, from the named namespaces and the shared controls’ own. */
export function ClientMessages({ namespaces, children }: ClientMessagesProps): ReactNode {
  const messages = useMessages();
  const picked = Object.fromEntries([...namespaces, 'ui' as const].map((name) => [name, messages[name]]));
  return <NextIntlClientProvider messages={picked}>{children}</NextIntlClientProvider>;
}
