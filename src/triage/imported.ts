// Other tools' results have no base to be compared with, so they are new where they lie on the change.
import { hunkTouching, isAdded } from '../change/line-map.js';
import { sourceFile } from '../change/source-file.js';
import { withTextFiles } from '../change/text-files.js';
import { isNotebook } from '../change/tree.js';
import type { Change, ReviewedFile, SourceFile } from '../domain/change.js';
import type { CodeFacts } from '../domain/code-facts.js';
import type { ImportedResult } from '../domain/imported.js';
import type { GateSettings } from '../domain/settings.js';
import { severityForTool } from '../gate/tool-severity.js';
import { memoise } from '../support/memoise.js';
import { type Compared, namesByLine } from './located.js';
import { type Suppression, suppressionsIn } from './suppressions.js';

/** The comments of the tools that keep a suppressed result in their output. */
const OWN_COMMENT = /\b(nosem(grep)?|nosec|noqa|lgtm|codeql)\b|[-:\s](disable|ignore|skip|suppress)/i;
/** Those that reach beyond the next line, such as `eslint-disable` and `ruff: noqa`, with the rules that they name. */
const WIDE_COMMENT = /^\W+\w+(?:-disable|: ?(?:noqa|disable|skip|ignore-file))(?![\w-])(.*)/i;

/** Locates and grades the results. Those that are neither new nor in a changed file are left out, as ours are. */
export async function compareImported(
  results: readonly ImportedResult[],
  { change, facts, gate }: { change: Change; facts: CodeFacts; gate: GateSettings },
): Promise<Compared[]> {
  const { head, base, changedPaths } = change;
  const pathsOf = ({ path, trace = [] }: ImportedResult): string[] => [path, ...trace.map((step) => step.path)];
  const near = results.filter(
    (result) => !base || result.isStatedNew || pathsOf(result).some((path) => changedPaths.has(path)),
  );
  // A file that is gone may have been renamed.
  const gone = [...changedPaths].filter((path) => !head.paths.has(path));
  const withText = await withTextFiles(change, [...near.flatMap(pathsOf), ...gone]);
  const edited = new Map(withText.change.files.map((file) => [file.head.path, file]));
  const textOf = (path: string): SourceFile | undefined =>
    isNotebook(path) ? undefined : (head.python.get(path) ?? withText.inHead.get(path));
  const fileOf = memoise((path: string) => textOf(path) ?? sourceFile(path, ''));
  const suppressionsOf = memoise((file: SourceFile) => suppressionsIn(file, []));
  const namesIn = memoise((path: string) => namesByLine(facts.definitions(path)));

  const liesOnChange = (result: ImportedResult): boolean => {
    const { path, trace = [] } = result;
    if (!textOf(path)) return changedPaths.has(path);
    if (result.isAboutFile) return Boolean(edited.get(path)?.hunks.length);
    return [result, ...trace.map((step) => ({ ...step, endLine: step.line }))].some((place) => {
      const file = edited.get(place.path);
      return file && hunkTouching(file, 'head', place);
    });
  };

  return near.flatMap((result): Compared | [] => {
    const { path, line, message, isAboutFile } = result;
    const severity = severityForTool(result, gate) ?? result.severity;
    const isNew = !base || result.isStatedNew || liesOnChange(result);
    if (severity === 'off' || (!isNew && !changedPaths.has(path))) return [];
    const file = fileOf(path);
    const byTool = result.isSuppressedInSource ? toolsComment(file, result) : undefined;
    const hiddenBy = byTool ?? suppressionsOf(file)(result);
    return {
      ...{ ...result, original: result, imported: result, file, severity, hiddenBy },
      subject: message,
      definition: isAboutFile ? undefined : namesIn(path).get(line),
      dismissed: byTool ? undefined : result.dismissed,
      status: isNew ? 'new' : 'existing',
      newlyHidden: Boolean(base) && isAddedComment(hiddenBy, edited.get(path)),
    };
  });
}

/**
 * SARIF seldom says where the comment is. It is nearly always on the result's first line or on the one above.
 * Otherwise it is the nearest above that switches off the rule, or all rules, for a block or the whole file.
 */
function toolsComment({ lines }: SourceFile, { line: resultLine, rule }: ImportedResult): Suppression | undefined {
  const id = rule.slice(rule.indexOf('/') + 1);
  for (let line = resultLine; line > 0; line--) {
    const comment = /(?<!\S)(#|\/\/|\/\*|--|<!--|\{\/\*).*/.exec(lines[line - 1] ?? '')?.[0] ?? '';
    const isIt = line >= resultLine - 1 ? OWN_COMMENT.test(comment) : reachesDown(comment, id);
    if (isIt) return { line, comment, lines: [line] };
  }
  return undefined;
}

function reachesDown(comment: string, id: string): boolean {
  const named = WIDE_COMMENT.exec(comment)?.[1]?.replace(/\s--.*|\*\/.*|-->.*/, '');
  const rules: string[] = named?.match(/[\w@][\w@/.-]*/g) ?? [];
  return named !== undefined && (rules.length === 0 || rules.includes(id));
}

/** An edit to the code before a comment does not make the comment new. */
function isAddedComment(suppression: Suppression | undefined, file: ReviewedFile | undefined): boolean {
  if (!suppression || !file || !isAdded(file, suppression.line)) return false;
  const count = (text = ''): number => text.split(suppression.comment).length;
  return count(file.head.text) > count(file.base?.text);
}
