import type { ReactNode } from 'react';
import { collectionLabel } from '../app/menu';
import { listHref } from '../app/routes';
import { getCollection } from '../entries/collections';
import { t } from '../language';
import { Screen } from '../ui';
import { CommitList } from './commit-list';

/** The changes to the whole site, or to the entries of one collection. */
export default function HistoryScreen({ collectionName }: { collectionName?: string }): ReactNode {
  const folder = collectionName && getCollection(collectionName).file('*', '').split('/*')[0];
  const back = collectionName ? { href: listHref(collectionName), label: collectionLabel(collectionName) } : undefined;
  return (
    <Screen title={t('nav.history')} subtitle={t('history.intro')} back={back}>
      <CommitList path={folder ?? ''} />
    </Screen>
  );
}
