import type { HTMLElement } from 'node-html-parser';
import { EARLY_SCRIPT_ATTRIBUTE, SCRIPTS_ID } from '@/lib/browser/page-loading';

/** The two largest, React and Next, keep the connection busy while the requests for the others are on their way. */
const EARLY_SCRIPT_COUNT = 2;

/** Moves a page's script tags into a template, from which components/layout/load-scripts.ts starts them. */
export function deferScripts(page: HTMLElement, readFile: (href: string) => string): void {
  const scripts = page.getElementsByTagName('script').filter((script) => script.hasAttribute('async'));
  const getSize = (script: HTMLElement): number => readFile(script.getAttribute('src') ?? '').length;
  for (const script of scripts.toSorted((a, b) => getSize(b) - getSize(a)).slice(0, EARLY_SCRIPT_COUNT)) {
    script.setAttribute(EARLY_SCRIPT_ATTRIBUTE, '');
  }
  const head = page.querySelector('head');
  for (const element of [...scripts, ...(head?.querySelectorAll('link[as=script]') ?? [])]) element.remove();
  head?.insertAdjacentHTML('beforeend', `<template id="${SCRIPTS_ID}">${scripts.join('')}</template>`);
}
