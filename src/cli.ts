#!/usr/bin/env node
import './tuning.ts';
import { runCommandLine } from './cli/program.ts';
import { failOnLostOutput } from './cli/streams.ts';
import { exitWhenFlushed } from './exit.ts';

failOnLostOutput();
await exitWhenFlushed(await runCommandLine(process.argv.slice(2)));
