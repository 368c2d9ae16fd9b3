import type { Location } from '../change/locate.js';
import { differs, PYTHON_SUFFIX } from '../change/tree.js';
import { CHECKERS } from '../checkers/all.js';
import type { Setup } from '../checkers/checker.js';

/**
 * Lets the checkers look for their tools while this process reads the code. They can install nothing until
 * `allowInstalling` gives them a folder, which it does not when no file turns out to need them.
 */
export function startSetup(
  location: Location,
  given: Omit<Setup, 'cacheDir'>,
): { setup: Setup; allowInstalling(dir: string | undefined): void } {
  const { head, base } = location;
  let allowInstalling: (dir: string | undefined) => void = () => undefined;
  const cacheDir = new Promise<string>((resolve, reject) => {
    allowInstalling = (dir) => (dir ? resolve(dir) : reject(new Error('There is no Python file to check.')));
  });
  const neededPython = async (): Promise<number | undefined> =>
    (await import('./needed-python.js')).neededPython(location);
  const setup = { ...given, cacheDir, neededPython };
  const touchesPython = [...head].some(([path, entry]) => differs(entry, base?.get(path)) && PYTHON_SUFFIX.test(path));
  // A failure is reported when the checker starts and asks for its tools.
  void Promise.allSettled([cacheDir, ...(touchesPython ? CHECKERS.map(({ prepare }) => prepare?.(setup)) : [])]);
  return { setup, allowInstalling };
}
