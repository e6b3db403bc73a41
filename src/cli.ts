#!/usr/bin/env node
import { runCommandLine } from './cli/program.ts';
import { failOnLostOutput } from './cli/streams.ts';

failOnLostOutput();
process.exitCode = await runCommandLine(process.argv.slice(2));
