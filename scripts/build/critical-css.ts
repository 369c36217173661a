import postcss, { type AtRule, type ChildNode, type Container, type Rule } from 'postcss';
import selectorParser, { type Selector } from 'postcss-selector-parser';

/** Returns the part of a style sheet that can apply to a page with these classes. */
export type CriticalCss = (pageClasses: Set<string>) => string;

/** Counts as a class of each page that has a right-to-left element. */
export const RIGHT_TO_LEFT = '[dir=rtl]';

const CONDITIONAL_RULES = ['media', 'supports', 'container'];

/**
 * The classes without which a selector cannot match: those of CSS Modules, whose names have an underscore, and the
 * `part-` classes that designs select. Other global classes are never required, because a script may add them.
 */
function getRequiredClasses(selector: Selector): string[] {
  return selector.nodes.flatMap((node) => {
    if (node.type === 'class' && /_|^part-/.test(node.value)) return node.value;
    if (node.type === 'attribute' && node.attribute === 'dir' && node.value === 'rtl') return RIGHT_TO_LEFT;
    // In other pseudo-classes, such as `:not(.a)` and `:where(.a, .b)`, no single class is required.
    if (node.type === 'pseudo' && node.value === ':where' && node.length === 1) return getRequiredClasses(node.first);
    return [];
  });
}

/** Keeps only those of a rule's selectors that can match. */
function compileRule(rule: Rule): CriticalCss {
  const declarations = rule.nodes.join(';');
  const selectors = selectorParser()
    .astSync(rule.selector)
    .map((selector) => ({ text: selector.toString(), required: getRequiredClasses(selector) }));
  return (pageClasses) => {
    const matching = selectors.filter(({ required }) => required.every((name) => pageClasses.has(name)));
    return matching.length > 0 ? `${matching.map(({ text }) => text).join()}{${declarations}}` : '';
  };
}

function compileConditionalRule(rule: AtRule): CriticalCss {
  const getInnerCss = compileChildren(rule);
  return (pageClasses) => {
    const css = getInnerCss(pageClasses);
    return css ? `@${rule.name} ${rule.params}{${css}}` : '';
  };
}

function compileNode(node: ChildNode): CriticalCss {
  if (node.type === 'rule') return compileRule(node);
  if (node.type === 'atrule' && CONDITIONAL_RULES.includes(node.name)) return compileConditionalRule(node);
  const css = node.toString();
  return () => css;
}

function compileChildren(container: Container): CriticalCss {
  const children = container.nodes?.map(compileNode) ?? [];
  return (pageClasses) => children.map((getCss) => getCss(pageClasses)).join('');
}

/** Parses a style sheet once for all pages. */
export function compileCriticalCss(styleSheet: string): CriticalCss {
  return compileChildren(postcss.parse(styleSheet));
}
