// Sveltia brings its own React. Ours runs inside one of its components, in a root of its own.
import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';

interface Instance<Props> {
  props: Props;
  element: HTMLElement;
  root: Root;
}

declare const createClass: (spec: object) => never;
declare const h: (tag: string, props: object) => unknown;

/** A component for Sveltia that shows one of ours. `methods` are those that Sveltia may call on it. */
export function island<Props>(view: (props: Props) => ReactNode, methods?: ThisType<{ props: Props }>): never {
  return createClass({
    ...methods,
    componentDidMount(this: Instance<Props>) {
      this.root = createRoot(this.element);
      this.root.render(view(this.props));
    },
    componentDidUpdate(this: Instance<Props>) {
      this.root.render(view(this.props));
    },
    componentWillUnmount(this: Instance<Props>) {
      this.root.unmount();
    },
    render(this: Instance<Props>) {
      return h('div', { ref: (element: HTMLElement | null) => void (this.element = element ?? this.element) });
    },
  });
}
