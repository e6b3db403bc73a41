import { expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '../../src/limits.ts';
import { git } from '../../src/repo/git.ts';
import { scratch } from '../support/tree.ts';

test('a git command that stalls counts as failed', () => {
  const spy = vi.spyOn(limits, 'stallMilliseconds', 'get').mockReturnValue(500);
  onTestFinished(() => spy.mockRestore());
  expect(git(scratch(), '-c', 'alias.stall=!sleep 5; echo done', 'stall')).toBeUndefined();
});
