import { type JsonObject, objectAt } from '../yaml/value.ts';
import { remedies } from './assumptions.ts';
import type { Expander } from './expander.ts';
import type { Filler } from './fill.ts';
import { anyParameters, flatten, type Generator, type Row, standInRow, unknownParameters } from './rows.ts';

const repository = ['organization', 'repository', 'repository_id', 'url', 'branch', 'branchNormalized', 'labels'];
const commit = ['sha', 'short_sha', 'short_sha_7'];
const pullRequest = ['number', 'title', 'author', 'branch', 'branch_slug', 'target_branch', 'target_branch_slug'];

/** The one row that stands for what a generator gets from an online service. */
export function onlineRow(expander: Expander, filler: Filler, type: string, generator: Generator): Row {
  const standIn = expander.assume('stand-in', generator.path, remedies.askArgo);
  return filler.withValues(
    standInRow(parametersOf(type, generator, expander.goTemplate), generator.path, standIn),
    generator,
  );
}

function parametersOf(type: string, { spec }: Generator, goTemplate: boolean): JsonObject {
  if (type === 'scmProvider') return unknownParameters([...repository, ...commit]);
  if (type === 'pullRequest')
    return unknownParameters([
      ...pullRequest,
      ...commit.map((name) => `head_${name}`),
      ...(goTemplate ? ['labels'] : []),
    ]);
  if (type !== 'plugin') return { ...anyParameters(goTemplate), ...unknownParameters(['name', 'server']) };
  const input = { generator: { input: { parameters: objectAt(spec, 'input', 'parameters') } } };
  return { ...anyParameters(goTemplate), ...(goTemplate ? input : flatten(input)) };
}
