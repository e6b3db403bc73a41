import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { expect } from 'vitest';
import { testWithTools } from '../support/tools.ts';
import { checkMerge, disagreements } from './score.ts';

/** What Argo CD 3.4.3 on Kubernetes 1.34.3 did with random merges. scripts/record-merges/record.js makes such a file. */
const recordings = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.json.gz'));

for (const file of recordings) {
  testWithTools(`the check foresees what Argo CD did with each merge of ${file}`, async () => {
    const merges = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, file))).toString());
    const wrong = await pLimit(4).map(merges, async (merge) =>
      disagreements(merge, await checkMerge(merge)).map((each) => `${merge.name} (${merge.summary}): ${each}`),
    );
    expect(merges.length).toBeGreaterThan(0);
    expect(wrong.flat()).toEqual([]);
  });
}
