import { diff } from '../../src/checkers/rules/contract/analysis/example.js';
import type { Impact } from '../../src/domain/impact.js';
import type { Files } from '../../src/domain/rule.js';
import { impactOf } from '../../src/impact/impact.js';
import { programOf } from './program.js';

/** The impact of files written as a diff: a line that starts with `-` is only in the base, and one with `+` in the head. */
export async function impactOfDiff(written: Files | string): Promise<Impact> {
  const { files, before } = diff(written);
  const program = await programOf(files, before);
  return (await impactOf(program.change, program))!;
}

/** Each entry point as `status label: via`. */
export async function entriesOf(written: Files | string): Promise<string[]> {
  return (await impactOfDiff(written)).entryPoints.map(({ status, label, via }) =>
    [status, label + (via.length > 0 ? ':' : ''), ...via.map(({ name }) => name)].filter(Boolean).join(' '),
  );
}

export const FLASK =
  'from flask import Flask, render_template\nfrom flask_login import login_required\napp = Flask("shop")\n';
export const URLS = 'from django.urls import include, path\nfrom shop import views\n';
export const PRICE = 'def price():\n-    return 1\n+    return 2\n';
