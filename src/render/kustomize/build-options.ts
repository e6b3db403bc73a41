import type { RenderRequest, UnplacedProblem } from '../model.ts';
import { type Layer, layersBelow } from './layer.ts';
import { placeIn } from './references.ts';

const options = [
  { field: 'chart', code: 'lacks-enable-helm', pattern: /--enable-helm(?!=false)/ },
  { field: 'farFile', code: 'lacks-load-restrictor', pattern: /LoadRestrictionsNone|restrictor[= ]none/ },
] as const;

const remedy = 'If another Argo CD or a plugin builds it, suppress the finding.';

/**
 * The options that the build needs and argocd-cm does not give. That argocd-cm may belong to another installation, and
 * a plugin may do the build, so each rests on an assumption, which stands on the entry that needs the option.
 */
export function lackingOptions(
  top: Layer,
  buildOptions: string | undefined,
  { buildOptionsPlace }: RenderRequest,
): UnplacedProblem[] {
  if (buildOptions === undefined) return [];
  const layers = [...layersBelow(top)];
  return options.flatMap(({ field, code, pattern }): UnplacedProblem[] => {
    const layer = layers.find((each) => each[field]);
    if (!layer || pattern.test(buildOptions)) return [];
    const entry = placeIn(layer, layer[field] ?? []);
    const assumptions = [{ kind: 'build-options', place: entry, remedy } as const];
    return [{ code, arguments: {}, place: buildOptionsPlace ?? entry, assumptions }];
  });
}
