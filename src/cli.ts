#!/usr/bin/env node
import { run } from './cli/program.ts';

// A reader such as `head` may leave early, and that is no fault.
process.stdout.on('error', () => {});
process.exitCode = await run(process.argv.slice(2));
