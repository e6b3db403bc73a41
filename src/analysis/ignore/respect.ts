import { hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import { type Application, type Fleet, ignoreRuleSetsOf } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, formatPath, type KeyPath } from '../../yaml/value.ts';
import { isBroad } from './breadth.ts';
import { samplesFor } from './effects.ts';
import { freezesOf } from './freezing.ts';

export const respect = 'RespectIgnoreDifferences=true';

/** Certainly lacks the option: none of its sync options is unknown. */
export function lacksRespect({ value }: Application): boolean {
  return !hasSyncOption(value, respect) && !hasUnknown(at(value, ...syncOptionsPath));
}

/** What the option would keep from ever deploying. */
export interface Harm {
  cause: 'frozen' | 'broad';
  /** A clause that follows "would": `freeze spec.rules of HTTPRoute web`. */
  text: string;
}

/** Answers about edits to an Application's text, which reach every Application that is made from that text. */
export class SharedText {
  private readonly groupsByPath = new Map<string, Map<Application, readonly Application[]>>();
  private readonly harms = new Map<readonly Application[], Promise<Harm | undefined>>();

  constructor(private readonly fleet: Fleet) {}

  /** The Applications that have the field at `path`, or would get it, from the same line: a set's, or a base's. */
  sharers(application: Application, path: KeyPath): readonly Application[] {
    const groups = once(this.groupsByPath, formatPath(path), () => this.group(path));
    return groups.get(application) ?? [application];
  }

  harmOfRespect(application: Application): Promise<Harm | undefined> {
    const sharers = this.sharers(application, syncOptionsPath);
    return once(this.harms, sharers, () => this.findHarm(sharers));
  }

  private group(path: KeyPath): Map<Application, readonly Application[]> {
    const groups = groupBy(this.fleet.declared, ({ origin }) => JSON.stringify(placeOf(origin, ...path)));
    return new Map(groups.flatMap((group) => group.map((application) => [application, group])));
  }

  private async findHarm(applications: readonly Application[]): Promise<Harm | undefined> {
    for (const application of applications) {
      const [freeze] = await freezesOf(this.fleet, application);
      if (!freeze) continue;
      const { kind, name } = freeze.resource ?? freeze.rule;
      return { cause: 'frozen', text: `freeze ${formatPath(freeze.list)} of ${kind} ${name}`.trimEnd() };
    }
    const rules = applications.flatMap((application) =>
      ignoreRuleSetsOf(application)
        .flat()
        .filter(({ scope }) => scope !== 'implicit')
        .map((rule) => isBroad(rule, samplesFor(rule, application))),
    );
    const broad = (await Promise.all(rules)).includes(true);
    return broad
      ? { cause: 'broad', text: 'keep everything that a broad ignore rule hides from deploying' }
      : undefined;
  }
}
