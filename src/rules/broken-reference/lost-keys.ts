import { partsByKey, type ResourceEdit } from '../../analysis/resource-edits.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { provisionsOf } from '../../kube/provisions.ts';
import { textsIn } from '../../kube/release-values.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { formatPath } from '../../yaml/value.ts';

/**
 * The change takes a key from a Secret, while a resource of its Application that names the Secret still reads that key:
 * as a file, as a variable, or in a field that we do not know.
 */
export function* lostKeys(diff: FleetDiff, edit: ResourceEdit): Iterable<Match> {
  const { applications, before, after } = edit;
  const application = applications.after;
  const secretOf = (maker: Resource) => provisionsOf(maker).find(({ target }) => target.kind === 'Secret');
  const [old, now] = [secretOf(before), after && secretOf(after)];
  if (!application || !old?.parts || !now?.parts || resourceKey(old.target) !== resourceKey(now.target)) return;
  const parts = [...partsByKey(application).values()];
  const isKept = (key: unknown) => parts.some((each) => secretOf(each)?.parts?.some(({ value }) => value === key));
  for (const { value: key, path } of old.parts.filter(({ value }) => /^[\w.-]{4,}$/.test(`${value}`) && !isKept(value)))
    for (const resource of parts.filter((each) => !secretOf(each))) {
      const reading = readingOf(resource, now.target.name, String(key));
      if (!reading) continue;
      yield {
        place: resourcePlace(diff, applications, edit, { before: path, after: path }),
        identity: [named(`Secret ${now.target.name}`), 'key', String(key)],
        message: `This change takes the key ${key} from ${describeResource(now.target)}, but ${describeResource(resource)} still seems to read it.`,
        help: 'Keep the key, or change what reads it as well.',
        related: [{ place: placeOf(resource.origin, ...reading.path), label: describeResource(resource) }],
        applications: [application],
        resource,
        premises: ['values', 'merge'],
        isLastResort: true,
      };
    }
}

/** None if it has a variable of that name from elsewhere, or the key is one of a reference that is followed anyway. */
function readingOf({ value }: Resource, secret: string, key: string) {
  const texts = [...textsIn(value, [])];
  const isDefined = texts.some(({ path, text }) => path.at(-1) === key || (path.at(-1) === 'name' && text === key));
  if (isDefined || !texts.some(({ text }) => text === secret)) return undefined;
  const word = key.replaceAll('.', '\\.');
  const read = new RegExp(`(\\w/${word}(?![\\w./-])|\\$[{(]?${word}(?![\\w:.-]))`);
  return texts.find(
    ({ path, text }) =>
      (read.test(text) && !text.includes('://')) || (text === key && /[a-z]Key(Name)?$/.test(formatPath(path))),
  );
}
