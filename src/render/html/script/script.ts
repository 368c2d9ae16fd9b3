import { COPYING } from './copying.js';
import { FILTERS } from './filters.js';
import { NAVIGATION } from './navigation.js';

/**
 * What the page does in the browser. Everything can be read without it.
 * It is text rather than a function's source, which each compiler and minifier would rewrite in its own way.
 */
export const SCRIPT = `'use strict';${COPYING}${FILTERS}${NAVIGATION}`;
