// Connects a Tiptap editor to a Markdown text.
import { getSchema, type Editor, type JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { ReactNodeViewRenderer, useEditor } from '@tiptap/react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { applyDocument } from './apply-document';
import { cleanPastedHtml, cleanPastedText } from './clean-paste';
import { MarkdownFile } from './markdown/markdown-file';
import { PhotoView } from './photo-view';
import { Photo, createExtensions } from './schema';

const EditablePhoto = Photo.extend({ addNodeView: () => ReactNodeViewRenderer(PhotoView) });

interface MarkdownEditorOptions {
  value: string;
  language: string;
  hasTitle: boolean;
  isEditable: boolean;
  /** The photos that an empty text starts with. They are stored only once something has been written. */
  startingPhotos: JSONContent[];
  /** The attributes of the editable element. */
  attributes: Record<string, string>;
  onChange(value: string): void;
}

/** Returns null until the editor has been created. */
export function useMarkdownEditor(options: MarkdownEditorOptions): Editor | null {
  const { value, language, hasTitle, isEditable, startingPhotos, attributes, onChange } = options;
  const [{ extensions, content, firstValue }] = useState(() => {
    const all = createExtensions(hasTitle, EditablePhoto);
    const blocks = new MarkdownFile(value, language, getSchema(all)).document.toJSON().content as JSONContent[];
    return {
      extensions: all,
      firstValue: value,
      content: { type: 'doc', content: value ? blocks : [...blocks, ...startingPhotos] },
    };
  });
  const editor = useEditor({
    extensions,
    content,
    editable: isEditable,
    immediatelyRender: false,
    editorProps: { attributes, transformPastedHTML: cleanPastedHtml, transformPastedText: cleanPastedText },
  });
  /** The text as it was opened, and as this editor last wrote it. */
  const known = useRef<{ file: MarkdownFile; text: string }>(undefined);

  // The text also changes from outside: by a colleague's save, an earlier version, or a photo from another language.
  useEffect(() => {
    if (!editor) return;
    known.current ??= { file: new MarkdownFile(firstValue, language, editor.schema), text: firstValue };
    if (known.current.text === value) return;
    const file = new MarkdownFile(value, language, editor.schema);
    known.current = { file, text: value };
    // Photos are React components, which cannot be rendered from within an effect.
    queueMicrotask(() => {
      const transaction = editor.state.tr.setMeta('addToHistory', false).setMeta('preventUpdate', true);
      applyDocument(transaction, file.document);
      editor.view.dispatch(transaction);
    });
  }, [editor, firstValue, value, language]);

  const write = useEffectEvent((document: Node) => {
    if (!known.current) return;
    const isUntouched = startingPhotos.length > 0 && !document.textContent;
    const text = isUntouched ? '' : known.current.file.write(document);
    if (text === known.current.text) return;
    known.current.text = text;
    onChange(text);
  });
  useEffect(() => {
    const handleUpdate = (event: { editor: Editor }): void => write(event.editor.state.doc);
    editor?.on('update', handleUpdate);
    return () => void editor?.off('update', handleUpdate);
  }, [editor]);
  return editor;
}
