// All that Jest's sandbox runs of a test file: it hands the file to environment.js.
export default {
  process: (_, path) => ({
    code: `import * as globals from '@jest/globals';\nawait importOutsideSandbox(${JSON.stringify(path)}, globals);`,
  }),
};
