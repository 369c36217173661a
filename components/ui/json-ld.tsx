import type { ReactNode } from 'react';
import type { Thing } from 'schema-dts';
import { scriptJson } from '@/lib/browser/inline-script';

export function JsonLd({ jsonLdNodes }: { jsonLdNodes: Thing[] }): ReactNode {
  const json = scriptJson({ '@context': 'https://schema.org', '@graph': jsonLdNodes });
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
