import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Rule pages are imported as text, as in the bundle. */
const markdownAsText = {
  name: 'markdown-as-text',
  transform: (text, id) => (id.endsWith('.md') ? `export default ${JSON.stringify(text)};` : undefined),
};

/** It bounds the peak memory of its process, to which other files would add. */
const ownProcess = 'test/template/limits.test.ts';

export default defineConfig({
  plugins: [markdownAsText],
  test: {
    globalSetup: ['test/support/tools-setup.ts', 'test/support/bundle-setup.ts'],
    // The Action's tests mostly wait out GitHub's pauses between writes, so one more worker than cores keeps those busy.
    maxWorkers: availableParallelism() + 1,
    // Loading all of src again for each file would cost a third of the run.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'product', include: ['test/**/*.test.ts'], exclude: ['test/corpus/**', ownProcess] },
      },
      { extends: true, test: { name: 'memory', include: [ownProcess], isolate: true } },
      { extends: true, test: { name: 'corpus', include: ['test/corpus/*.test.ts'], testTimeout: 600_000 } },
    ],
  },
});
