import { expect } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';
import { outcomeOf, renderedBy } from './outcome.ts';
import { chooser, filesOf, filesToWrite, randomEdit, randomFleet } from './random-fleet.ts';

// Set AFFECTED_FLEETS for a longer search, and AFFECTED_FROM for other seeds.
const from = Number(process.env.AFFECTED_FROM ?? 1);
const [fleets, editsEach] = [Number(process.env.AFFECTED_FLEETS ?? 3), 10];

testWithTools(
  'random edits to random fleets give the new findings, diff and exit code of a full run',
  async () => {
    const rules = new Set();
    const cache = scratch();
    let narrow = 0;
    for (let seed = from; seed < from + fleets; seed++) {
      const choose = chooser(seed);
      const before = randomFleet(choose);
      let files = filesOf(before);
      const directory = scratch();
      const options = {
        directory,
        repoUrls: [repoURL],
        cache,
        base: commit(directory, filesToWrite({}, files)),
      };
      for (let edit = 0; edit < editsEach; edit++) {
        const { after, told } = randomEdit(before, choose);
        writeTree(filesToWrite(files, filesOf(after)), directory);
        files = filesOf(after);
        const affected = await check({ ...options, affected: true });

        const full = await check(options);
        expect.soft(outcomeOf(affected), `seed ${seed}: ${told}`).toEqual(outcomeOf(full));
        const known = new Set(full.findings.map(({ identity }) => identity));
        expect
          .soft(
            affected.findings.filter(({ identity }) => !known.has(identity)),
            `seed ${seed}: ${told}`,
          )
          .toEqual([]);
        for (const finding of full.findings) if (finding.new) rules.add(finding.rule);
        if (renderedBy(affected).length < affected.fleet.applications.length) narrow++;
      }
    }
    expect(rules.size).toBeGreaterThan(0);
    expect(narrow).toBeGreaterThan((fleets * editsEach) / 3);
  },
  fleets * 60_000,
);
