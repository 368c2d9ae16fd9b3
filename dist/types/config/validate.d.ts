import type { Settings } from '../domain/settings.js';
/** Settings by their names in a file, with no defaults filled in. */
export type Layer = Record<string, unknown>;
export declare const SETTING_NAMES: string[];
/** Checks the settings from one place, such as a file, and gives them their plain form. */
export declare function validLayer(raw: unknown, where: string): Layer;
/** What is given wins over the file, and the budget is merged key by key. The schema supplies the rest. */
export declare function settingsFrom(file?: Layer, given?: Layer): Settings;
