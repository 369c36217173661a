import { useEffect, useState } from 'react';
import { findBookingForm } from '@/components/stay-search/form-errors';
import { useListeners } from '@/components/ui/use-listeners';

/** Whether the page's form is out of view. A form with the `bar` layout counts only once the guest has scrolled past it. */
function useFormOutOfView(): boolean {
  const [isOutOfView, setOutOfView] = useState(false);
  useEffect(() => {
    const form = findBookingForm();
    // The margin makes a bar below the viewport count as in view, so that a jump straight past it is noticed too.
    const below = form?.dataset.layout === 'bar' ? '100000px' : '0px';
    const observer = new IntersectionObserver((entries) => setOutOfView(!form || !entries.at(-1)?.isIntersecting), {
      rootMargin: `-72px 0px ${below}`,
    });
    observer.observe(form ?? document.body);
    return () => observer.disconnect();
  }, []);
  return isOutOfView;
}

/**
 * Whether focus on this element hides the sticky bar. Other forms' buttons do, or the bar would appear under a finger
 * moving from a field to "Send". The booking form's dates do not, because they keep the focus after the calendar closes.
 */
function isField(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (findBookingForm()?.contains(target)) return target.matches('details input, select');
  return target.matches('input, select, textarea, form *') && !target.matches('[type=checkbox], [type=radio]');
}

function useFieldFocused(): boolean {
  const [focused, setFocused] = useState(false);
  useListeners((options) => {
    const update = (target: EventTarget | null): void => setFocused(isField(target));
    document.addEventListener('focusin', ({ target }) => update(target), options);
    document.addEventListener('focusout', ({ relatedTarget }) => update(relatedTarget), options);
    update(document.activeElement);
  });
  return focused;
}

/** While the bar shows, `data-strip` on the root element moves other fixed elements up above it. */
export function useStickyBarShown(): boolean {
  const isFormOutOfView = useFormOutOfView();
  const isTyping = useFieldFocused();
  const shown = isFormOutOfView && !isTyping;

  useEffect(() => {
    document.documentElement.toggleAttribute('data-strip', shown);
    return () => document.documentElement.removeAttribute('data-strip');
  }, [shown]);

  return shown;
}
