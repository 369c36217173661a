import { useLayoutEffect, type RefObject } from 'react';
import { useListeners } from '@/components/ui/use-listeners';
import { readDraft, writeDraft } from '@/lib/email/draft';
import { controlsOf, type Control } from '@/lib/email/form';

function isTyped({ type }: Control): boolean {
  return !['hidden', 'checkbox', 'radio'].includes(type);
}

function isChanged(control: Control): boolean {
  return control instanceof HTMLSelectElement ? control.selectedIndex > 0 : control.value !== control.defaultValue;
}

function save(control: Control, query = location.search): void {
  const value = control instanceof HTMLSelectElement ? control.selectedIndex : control.value;
  writeDraft({ fields: { ...readDraft().fields, [control.name]: value }, query });
}

function restore(controls: Control[]): void {
  const { fields } = readDraft();
  for (const control of controls) {
    const value = fields[control.name];
    if (!(control instanceof HTMLSelectElement)) {
      if (typeof value === 'string' && value !== control.value) control.value = value;
    } else if (typeof value === 'number' && value < control.length) control.selectedIndex = value;
  }
}

/** Keeps what the guest types through a reload or a change of language, until the form is reset by sending. */
export function useDraft(ref: RefObject<HTMLFormElement | null>): void {
  // Before the fields' own effects, so that a new request in the address is added to the draft.
  useLayoutEffect(() => {
    const controls = ref.current ? controlsOf(ref.current).filter(isTyped) : [];
    // What was typed before the scripts came is the newer.
    for (const control of controls.filter(isChanged)) save(control, readDraft().query);
    restore(controls);
  }, [ref]);

  useListeners((options) => {
    const form = ref.current;
    if (!form) return;
    // The same request is not written a second time, in another language or after the guest deleted it.
    if (readDraft().query === location.search) restore(controlsOf(form).filter(isTyped));

    const keep = ({ target }: Event): void => {
      const { fields } = readDraft();
      // A request may have been added to a field of the draft since.
      const kept = controlsOf(form).filter((control) => control === target || control.name in fields);
      for (const control of kept.filter(isTyped)) save(control);
    };
    form.addEventListener('input', keep, options);
    form.addEventListener('reset', () => writeDraft(undefined), options);
  });
}
