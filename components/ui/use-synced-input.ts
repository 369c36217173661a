import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';

/**
 * Keeps an uncontrolled input at `value`, which is undefined until hydration. What the guest entered before then is
 * handed to `onEdit` instead of being overwritten. A controlled input would also wipe a half-typed date.
 */
export function useSyncedInput(
  value: string | undefined,
  onEdit: (input: HTMLInputElement) => void,
): RefObject<HTMLInputElement | null> {
  const ref = useRef<HTMLInputElement>(null);
  const started = useRef(false);
  const adopt = useEffectEvent(onEdit);

  useEffect(() => {
    const input = ref.current;
    if (!input || value === undefined) return;
    const wasEditedEarly = !started.current && (input.value !== input.defaultValue || input.validity.badInput);
    started.current = true;
    if (wasEditedEarly) adopt(input);
    else if (input.value !== value) input.value = value;
  }, [value]);

  return ref;
}
