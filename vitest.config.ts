import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** Rule pages are imported as text, as in the bundle. */
const markdownAsText = {
  name: 'markdown-as-text',
  transform: (text, id) => (id.endsWith('.md') ? `export default ${JSON.stringify(text)};` : undefined),
};

/** It bounds the peak memory of its process, to which other files would add. */
const ownProcess = 'test/template/limits.test.ts';

/** Vitest starts with the largest files when it knows no times. These are small and long, and would end the run on one core. */
const long = /\/test\/(merges\/|cases|github\/|affected\/|drift\/|fleet\/never-silent|findings\/(hiding|touched))/;

class LongFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(long.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  plugins: [markdownAsText],
  test: {
    globalSetup: ['test/support/folder-setup.ts', 'test/support/tools-setup.ts', 'test/support/bundle-setup.ts'],
    setupFiles: ['src/tuning.ts'],
    sequence: { sequencer: LongFirst },
    // Some tests wait for a time limit or a server, so one more worker than cores keeps those busy.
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
