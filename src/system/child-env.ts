/** What any program needs to start. Keys, tokens and the action's inputs are never among these. */
const BASIC =
  /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(LOCAL)?APPDATA|PROGRAM(DATA|FILES)|DEVELOPER_DIR|TMPDIR|TE?MP|(DY)?LD_LIBRARY_PATH|XDG_\w+|PYENV_\w+|ASDF_\w+)$/i;
const NETWORK = /^((HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE)$/i;
const NEEDS = {
  linter: [BASIC],
  pip: [BASIC, NETWORK, /^PIP_/],
  git: [
    BASIC,
    NETWORK,
    /^(GIT_(DIR|WORK_TREE|INDEX_FILE|CEILING_DIRECTORIES|EXEC_PATH|CONFIG\w*|SSH\w*|SSL\w*|ASKPASS)|SSH_AUTH_SOCK|SUDO_UID)$/,
  ],
};

export function childEnv(program: keyof typeof NEEDS): Record<string, string> {
  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && NEEDS[program].some((pattern) => pattern.test(name))) env[name] = value;
  }
  return env;
}
