import { lazy, type ComponentType, type LazyExoticComponent } from 'react';
import { preloadForms } from './preload';

/** Loads a component that needs the content's schemas, which are too large for the first screen. */
export function lazyWithSchemas<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() => {
    preloadForms();
    return import('../no-eval').then(load);
  });
}
