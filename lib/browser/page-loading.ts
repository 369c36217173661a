// The names that the export (scripts/build/finish-page.ts) and the early script agree on.

/** The `<template>` that has the page's script tags. */
export const SCRIPTS_ID = 'page-scripts';
/** Marks the scripts in it that may start before the first picture has arrived. */
export const EARLY_SCRIPT_ATTRIBUTE = 'data-early';

/** The element that has the data from which React hydrates the page. */
export const PAYLOAD_ID = 'page-payload';
/** Numbers each element whose content has been left out of the payload. */
export const STATIC_ATTRIBUTE = 'data-static';

/** What the payload has in place of an element's content. A text cannot look like this, because its quotes are escaped. */
export const STATIC_PLACEHOLDER = /\{"__static":(\d+)\}/g;
