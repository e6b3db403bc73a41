import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { labels } from './labels.ts';

const corpus = join(import.meta.dirname, '../../../shared/corpus');
const cli = join(import.meta.dirname, '../../dist/cli.js');

describe.each(labels)(
  '$repository',
  ({ repository, selfUrl = true, defects = [], fine = [], either = [], others = [], more }) => {
    const name = repository.replace('/', '--');
    let work;
    let report;

    beforeAll(() => {
      work = mkdtempSync(join(tmpdir(), 'lookout-corpus-'));
      execFileSync('tar', ['-xzf', join(corpus, `${name}.tar.gz`), '-C', work]);
      const url = selfUrl ? ['--repo-url', `https://github.com/${repository}`] : [];
      const command = [
        process.execPath,
        cli,
        'check',
        join(work, name),
        ...url,
        '--no-cache',
        '--format',
        'json',
        '--fail-on',
        'never',
      ];
      // These repositories name real hosts, so the check gets no network at all.
      const isolation = process.getuid() === 0 ? ['-n'] : ['-n', '--map-root-user'];
      report = JSON.parse(
        execFileSync('unshare', [...isolation, ...command], { encoding: 'utf8', maxBuffer: Infinity }),
      );
    }, 600_000);
    afterAll(() => rmSync(work, { recursive: true, force: true }));

    const serious = () => report.findings.filter(({ severity }) => severity !== 'notice');
    const isAt = (place) => (finding) => [finding.file, `${finding.file}:${finding.line}`].includes(place);

    test.each(defects)('%s is reported at %s', (rule, place, severity) => {
      expect(report.findings.filter(isAt(place)).filter((finding) => finding.rule === rule)).toMatchObject([
        { severity },
      ]);
    });

    test.each(fine)('%s has no error or warning', (path) => {
      expect(existsSync(join(work, name, path))).toBe(true);
      const excused = ({ rule, file, line }) =>
        [...defects, ...others].some((label) => label[0] === rule && label[1] === `${file}:${line}`);
      expect(serious().filter((finding) => finding.file.startsWith(path) && !excused(finding))).toEqual([]);
    });

    test('every error and warning is one that was read and found true', () => {
      const listed = [...defects, ...others].map(([rule, place, severity]) => `${severity} ${rule} ${place}`);
      const found = serious().filter((finding) => !(finding.severity === 'warning' && either.includes(finding.file)));
      expect(found.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`).sort()).toEqual(
        listed.sort(),
      );
    });

    if (more) test('the rest of its labels hold', () => more(report, expect));
  },
);
