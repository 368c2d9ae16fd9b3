import { readTextFiles, withTextFiles } from '../../change/text-files.js';
import { mayBeTemplate } from '../../change/wiring-files.js';
import type { ReviewedFile, SourceFile } from '../../domain/change.js';
import { maskUnquoted } from '../../secrets/unquoted.js';
import type { CouncilInput } from '../council.js';
import type { Mask } from '../requests/prompt.js';
import { type MaskedLines, maskedLines } from './rows.js';

/** All that the council may read. */
export interface Project extends CouncilInput {
  /** What the authors say that the change is for, masked. */
  readonly intent: string;
  /** The changed templates, SQL and configuration that may be shown. */
  readonly otherFiles: readonly ReviewedFile[];
  /** The head's Python, templates and SQL. Settings and data are never searched, since secrets live there. */
  readonly searchable: readonly SourceFile[];
  readonly oldestPython?: number;
  readonly linesOf: MaskedLines;
}

const CONFIGURATION =
  /\.(toml|cfg|ini|ya?ml|json|sh|pyi|pyx|proto|graphql)$|(^|\/)(Dockerfile|Procfile|MANIFEST\.in|requirements[\w.-]*\.(txt|in))$/;
/** Files that exist to hold secrets, and those that a program or a translator writes. */
const NEVER_SHOWN =
  /(^|\/)\.env|secret|cred(s|ential)|vault|passw|token|keys?\.\w+$|[.-]lock\.\w+$|(^|\/)(locales?|i18n|translations?|fixtures?|cassettes?)\//i;
const HOLDS_SECRETS = /^kind: *(Sealed)?Secret\b|^\$ANSIBLE_VAULT|^sops:|"service_account"/m;
/** More changed text than this in one file is data or generated. */
const LARGEST_EDIT = 12_000;
const MOST_OTHER_FILES = 20;
const MOST_SEARCHED_FILES = 2000;
const LONGEST_INTENT = 3000;

export async function projectOf(input: CouncilInput, intent: string, mask: Mask): Promise<Project> {
  const { change, facts } = input;
  const maskText = (text: string): string => maskUnquoted(mask(text));
  const isPython = ({ path }: SourceFile): boolean => change.head.python.has(path) || !!change.base?.python.has(path);
  const searched = [...change.head.paths].filter((path) => isTemplateOrSql(path) && !NEVER_SHOWN.test(path));
  const versions = await Promise.all(change.files.map(({ head }) => facts.oldestPython(head.path)));
  return {
    ...input,
    intent: maskText(intent).slice(0, LONGEST_INTENT).toWellFormed(),
    otherFiles: await otherFilesOf(input),
    searchable: [
      ...change.head.python.values(),
      ...(await readTextFiles(change.head, searched.slice(0, MOST_SEARCHED_FILES))).values(),
    ],
    oldestPython: versions.filter((minor) => minor !== undefined).sort((a, b) => a - b)[0],
    linesOf: maskedLines((file) => (isPython(file) ? mask : maskText)(file.text)),
  };
}

function isTemplateOrSql(path: string): boolean {
  return mayBeTemplate(path) || path.endsWith('.sql');
}

/** Templates and SQL are reviewed whenever they change, and configuration only beside code. */
async function otherFilesOf({ change }: CouncilInput): Promise<ReviewedFile[]> {
  const paths = [...change.changedPaths].filter((path) => !NEVER_SHOWN.test(path) && !path.startsWith('.code-broker'));
  const code = paths.filter(isTemplateOrSql);
  const settings = change.files.length + code.length > 0 ? paths.filter((path) => CONFIGURATION.test(path)) : [];
  const wanted = change.base ? [...code.sort(), ...settings.sort()].slice(0, MOST_OTHER_FILES) : [];
  const { files } = (await withTextFiles({ ...change, files: [] }, wanted)).change;
  return files.filter(
    (file) => editSize(file) <= LARGEST_EDIT && !HOLDS_SECRETS.test(`${file.head.text}\n${file.base?.text ?? ''}`),
  );
}

function editSize({ head, base, hunks }: ReviewedFile): number {
  const cut = (file: SourceFile | undefined, start: number, count: number): readonly string[] =>
    file?.lines.slice(start - 1, start - 1 + count) ?? [];
  return hunks
    .flatMap((hunk) => [...cut(head, hunk.headStart, hunk.headCount), ...cut(base, hunk.baseStart, hunk.baseCount)])
    .join('\n').length;
}
