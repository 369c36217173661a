import type { ReactNode } from 'react';
import type { Thing } from 'schema-dts';
import { scriptJson } from '@/lib/browser/inline-script';

export function JsonLd({ things }: { things: Thing[] }): ReactNode {
  const json = scriptJson({ '@context': 'https://schema.org', '@graph': things });
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
