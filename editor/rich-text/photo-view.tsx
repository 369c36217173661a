import { NodeViewWrapper, type NodeViewProps } from '@tiptap/react';
import type { ReactNode } from 'react';
import { t } from '../language';
import { Thumbnail } from '../media/thumbnail';
import { Icon } from '../ui';

/** A photo within a text, with its description in that text's language. */
export function PhotoView({ node, updateAttributes, deleteNode }: NodeViewProps): ReactNode {
  const { src, alt } = node.attrs as { src: string; alt: string };
  return (
    <NodeViewWrapper className="ed-text-photo">
      <span data-drag-handle>
        <Thumbnail src={src} className="ed-text-photo-image" />
      </span>
      <input
        type="text"
        aria-label={t('photo.alt')}
        placeholder={t('photo.describe')}
        defaultValue={alt}
        onChange={({ target }) => updateAttributes({ alt: target.value })}
      />
      <button type="button" className="ed-icon-button" aria-label={t('photo.remove')} onClick={deleteNode}>
        <Icon name="trash" />
      </button>
    </NodeViewWrapper>
  );
}
