import './tuning.ts';
import { exitWhenFlushed } from './exit.ts';
import { runAction } from './github/run.ts';

await exitWhenFlushed(await runAction());
