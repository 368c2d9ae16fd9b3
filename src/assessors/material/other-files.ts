import { withTextFiles } from '../../change/text-files.js';
import { isSql, mayBeTemplate } from '../../change/wiring-files.js';
import type { Change, ReviewedFile, SourceFile } from '../../domain/change.js';
import type { Gap } from '../../domain/observation.js';

const CONFIGURATION =
  /\.(toml|cfg|ini|ya?ml|json|sh|pyi|pyx|proto|graphql)$|(^|\/)(Dockerfile|Procfile|MANIFEST\.in|requirements[\w.-]*\.(txt|in))$/;
/** Configuration that exists to hold secrets or our own settings, or that a program or a translator writes. */
const NEVER_SHOWN =
  /(^|\/)\.(env|code-broker)|secret|cred(s|ential)|vault|passw|token|keys?\.\w+$|[.-]lock\.\w+$|(^|\/)(locales?|i18n|translations?|fixtures?|cassettes?)\//i;
const HOLDS_SECRETS = /^kind: *(Sealed)?Secret\b|^\$ANSIBLE_VAULT|^sops:|"service_account"/m;
/** In characters. A larger edit is data, or was generated. */
const LARGEST_EDIT = { code: 40_000, configuration: 12_000 };
const MOST_FILES = 40;

export function isTemplateOrSql(path: string): boolean {
  return mayBeTemplate(path) || isSql(path);
}

/** The changed files that the council reads besides Python: templates and SQL, and configuration beside any code. */
export async function otherFilesOf(
  change: Change,
  owns: (path: string) => boolean,
): Promise<{ files: ReviewedFile[]; gaps: Gap[] }> {
  const paths = [...change.changedPaths].filter((path) => change.inScope(path) && owns(path)).sort();
  const code = paths.filter(isTemplateOrSql);
  const hasCode = change.files.length + code.length > 0;
  const configuration = paths.filter((path) => hasCode && CONFIGURATION.test(path) && !NEVER_SHOWN.test(path));
  const wanted = change.base ? [...new Set([...code, ...configuration])] : [];
  const read = (await withTextFiles({ ...change, files: [] }, wanted.slice(0, MOST_FILES))).change.files;
  const files = read.filter(
    (file) =>
      editSize(file) <= LARGEST_EDIT[isTemplateOrSql(file.head.path) ? 'code' : 'configuration'] &&
      !HOLDS_SECRETS.test(`${file.head.text}\n${file.base?.text ?? ''}`),
  );
  const reason = 'No model read it: it is too large, may hold secrets, or is one of too many that are not Python.';
  const unread = wanted.filter(
    (path) => isTemplateOrSql(path) && change.head.paths.has(path) && !files.some(({ head }) => head.path === path),
  );
  return { files, gaps: unread.map((path) => ({ checker: 'model', kind: 'skipped', path, reason })) };
}

function editSize({ head, base, hunks }: ReviewedFile): number {
  const cut = (file: SourceFile | undefined, start: number, count: number): readonly string[] =>
    file?.lines.slice(start - 1, start - 1 + count) ?? [];
  return hunks
    .flatMap((hunk) => [...cut(head, hunk.headStart, hunk.headCount), ...cut(base, hunk.baseStart, hunk.baseCount)])
    .join('\n').length;
}
