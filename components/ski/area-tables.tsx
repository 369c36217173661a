import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { skiContent } from '@/lib/model/content-types/ski';
import { formatKilometres, formatMetres, totalLength, type AreaView } from '@/lib/ski/area';
import { getHighlighted } from '@/lib/ski/selection';
import type { StatusView } from '@/lib/ski/slope-status';
import { get } from '@/lib/source/content';
import styles from './area-tables.module.css';
import { GradeSign, gradeClass } from './grade-sign';
import { ServedPistes } from './served-pistes';
import { Closures, StatusIcon, showWithReport } from './slope-status';

interface TableProps {
  caption: string;
  /** The column headings. The second column must be the length, because the total goes below it. */
  columns: string[];
  rows: { id: string; name: string; head: ReactNode; cells: ReactNode[]; status?: StatusView }[];
  total: string;
}

function Table({ caption, columns, rows, total }: TableProps): ReactNode {
  const t = useTranslations('ski.table');
  if (rows.length === 0) return null;
  const hasStatuses = rows.some(({ status }) => status);
  return (
    <div>
      <table className={styles.table}>
        <caption className="h3">{caption}</caption>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={column} scope="col" className={index === columns.length - 1 ? styles.last : undefined}>
                {column}
              </th>
            ))}
            {hasStatuses && (
              <th scope="col" className={styles.status} {...showWithReport()}>
                <span className="visually-hidden">{t('status')}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, head, cells, status }) => (
            <tr key={id}>
              <th scope="row">{head}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell || t('none')}</td>
              ))}
              {status && (
                <td className={styles.status} {...showWithReport()}>
                  <StatusIcon status={status} />
                  <span className="visually-hidden">{status.text}</span>
                </td>
              )}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('total')}</th>
            <td colSpan={columns.length - 1}>{total}</td>
            {hasStatuses && <td {...showWithReport()} />}
          </tr>
        </tfoot>
      </table>
      <Closures items={rows} />
    </div>
  );
}

/** The map's content as tables, below a bar that shows each grade's share of the total length. */
export function AreaTables({ area }: { area: AreaView }): ReactNode {
  const t = useTranslations('ski');
  const locale = useLocale();
  const { lifts, pistes } = get(skiContent);
  if (lifts.length + pistes.length === 0) return null;
  return (
    <div className={styles.tables}>
      {area.grades.length > 0 && (
        <ul className={styles.grades}>
          {area.grades.map(({ grade, name, level, summary, metres }) => (
            <li key={grade} className={gradeClass(grade)} style={{ flexGrow: metres }}>
              <GradeSign grade={grade} />
              {` ${name} `}
              <span className={clsx('small', styles.summary)}>{`${level} `}</span>
              <span className={clsx('small', styles.summary)}>{summary}</span>
            </li>
          ))}
        </ul>
      )}
      <Table
        caption={t('pistes.title')}
        columns={[t('table.piste'), t('table.length'), t('table.grade'), t('table.lift')]}
        rows={area.grades.flatMap(({ grade, name }) =>
          getHighlighted(area, { grade }).pistes.map(({ id, name: pisteName, length, lifts: served, status }) => ({
            id,
            name: pisteName,
            status,
            head: <GradeSign grade={grade} number={id} />,
            cells: [length, name, served],
          })),
        )}
        total={formatKilometres(locale, totalLength(pistes))}
      />
      <Table
        caption={t('totals.lifts')}
        columns={[t('table.lift'), t('table.length'), t('totals.pistes')]}
        rows={area.lifts.map(({ id, name, length, pistes: served, status }) => ({
          id,
          name,
          status,
          head: (
            <a className="text-link" href={`#lift-${id}`}>
              {name}
            </a>
          ),
          cells: [
            length,
            served.length > 0 ? (
              <ServedPistes pistes={getHighlighted(area, { lift: id }).pistes} />
            ) : (
              pistes.length > 0 && t('table.link')
            ),
          ],
        }))}
        total={formatMetres(locale, totalLength(lifts))}
      />
    </div>
  );
}
