import { setFailed, setOutput } from '@actions/core';
import { check } from './check.ts';
import { readInputs } from './github/inputs.ts';

const { path, config, failOn, remote, cacheDirectory } = readInputs();
const { summary, failing } = await check({ directory: path, config, failOn, remote, cache: cacheDirectory });
for (const name of ['errors', 'warnings', 'notices'] as const) setOutput(name, summary[name]);
if (failing.length > 0) setFailed(`Findings that fail the check: ${failing.length}`);
