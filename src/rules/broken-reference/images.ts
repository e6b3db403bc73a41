import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import type { Match } from '../../findings/match.ts';
import { type ImageEntry, imageEntriesOf } from '../../fleet/files/image-entries.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { containersOf, parseImage } from '../../kube/pods.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import { isSlip } from '../../nearest.ts';
import { samePlace } from '../../yaml/origin.ts';
import { entriesIn, type Json, stringAt } from '../../yaml/value.ts';

/** An entry that loses several containers at once is one finding, on the first of their lines. */
export function idleImageEntries(diff: FleetDiff, edits: readonly ResourceEdit[]): Match[] {
  const all = edits.flatMap((edit) => [...lostContainers(diff, edit)]);
  return groupBy(all, ({ entry }) => JSON.stringify(entry.place())).flatMap((group) =>
    group.map(({ match }) => ({ ...match, place: group[0].match.place })),
  );
}

/** A container's image was set by an entry of Kustomize's `images`, which is still there and matches nothing. */
function* lostContainers(diff: FleetDiff, edit: ResourceEdit): Generator<{ entry: ImageEntry; match: Match }> {
  const { applications, before, after } = edit;
  if (!after || !applications.after) return;
  for (const { container, path } of containersOf(after.value)) {
    const name = stringAt(container, 'name');
    const old = containersOf(before.value).find((each) => stringAt(each.container, 'name') === name);
    const [was, is] = [stringAt(old?.container, 'image'), stringAt(container, 'image')];
    if (!old || was === is) continue;
    const entries = {
      before: entriesFor(diff.base, applications.before, before),
      after: entriesFor(diff.head, applications.after, after),
    };
    const entry = successorOf(entries, was);
    if (!entry || entries.after.some((each) => mayHaveSet(each, entries.after, is))) continue;
    const images = applications.after.resources.flatMap(({ value }) => imagesIn(value));
    if (images.some((image) => mayHaveSet(entry, entries.after, image))) continue;
    const paths = { before: [...old.path, 'image'], after: [...path, 'image'] };
    const isEdited = !entries.before.some((each) => each.name === entry.name);
    const place = isEdited ? entry.place() : resourcePlace(diff, applications, edit, paths);
    const match: Match = {
      place,
      identity: ['images', entry.name],
      message: `After this change the images entry for ${entry.name} matches no image, so container ${name} of ${describeResource(after)} will run ${is} (it ran ${was}).`,
      help: `Name ${parseImage(is).name} in the entry, or remove the entry if the image needs none.`,
      related: samePlace(place, entry.place()) ? [] : [{ place: entry.place(), label: 'the images entry' }],
      applications: [applications.after],
      resource: after,
      premises: ['absence', 'values', 'merge'],
    };
    yield { entry, match };
  }
}

/** The change adds an entry that matches no image, in place of one that did, or beside an image that is named much like it. */
export function* newImageEntries({ base, head, compared, changes }: FleetDiff): Iterable<Match> {
  const added = changes.flatMap(({ before, after }) => (after && !before ? { before, after } : []));
  const entriesOf = ({ repo }: Fleet, { sources }: Application) =>
    sources.flatMap((each) => imageEntriesOf(repo, each));
  const lastPart = (name: string) => name.slice(name.lastIndexOf('/') + 1);
  for (const { before, after } of [...compared, ...added]) {
    const [olds, entries] = [before ? entriesOf(base, before) : [], entriesOf(head, after)];
    for (const entry of entries.filter(({ name }) => !olds.some((each) => each.name === name))) {
      const images = after.resources.flatMap(({ value }) => imagesIn(value));
      if (images.some((image) => mayHaveSet(entry, entries, image))) continue;
      const replaced = olds.find(({ list, index }) => list === entry.list && index === entry.index);
      const meant = images
        .filter((image) => !entries.some((each) => mayHaveSet(each, entries, image)))
        .map((image) => parseImage(image).name)
        .find((name) => name === replaced?.name || lastPart(name) === lastPart(entry.name) || isSlip(name, entry.name));
      if (!meant) continue;
      yield {
        place: entry.place(),
        identity: ['images', entry.name],
        message: `The images entry for ${entry.name} matches no image of Application ${after.name}, so Kustomize skips it in silence.`,
        help: `Did you mean ${meant}?`,
        applications: [after],
        premises: ['absence', 'values', 'merge'],
      };
    }
  }
}

function entriesFor({ repo }: Fleet, { sources }: Application, { value }: Resource): readonly ImageEntry[] {
  const source = sources.find(({ manifests }) => manifests.some((manifest) => manifest.value === value));
  return source ? imageEntriesOf(repo, source) : [];
}

/** The head's version of the base's `images` entry: the one with its name, or a new one in its position. */
function successorOf({ before, after }: Pair<readonly ImageEntry[]>, image: string): ImageEntry | undefined {
  const { tag, digest } = parseImage(image);
  const fits = (entry: ImageEntry) => (entry.newTag || tag) === tag && (entry.digest || digest) === digest;
  const old = before.findLast((entry) => mayHaveSet(entry, before, image) && fits(entry));
  const siblings = after.filter(({ list }) => list === old?.list);
  const isNew = ({ name }: ImageEntry) => !before.some((each) => each.list === old?.list && each.name === name);
  return (
    siblings.find(({ name }) => name === old?.name) ?? siblings.find((each) => each.index === old?.index && isNew(each))
  );
}

/** Whether the image has the name that the entry leaves, once the entries after it have renamed that. */
function mayHaveSet(entry: ImageEntry, entries: readonly ImageEntry[], image: string): boolean {
  const names = new Set([parseImage(entry.newName || entry.name).name]);
  for (const later of entries.slice(entries.indexOf(entry) + 1))
    if (later.newName && names.has(later.name)) names.add(parseImage(later.newName).name);
  return names.has(parseImage(image).name);
}

/** Kustomize can be configured to set images anywhere. */
function imagesIn(value: Json): string[] {
  return entriesIn(value).flatMap(([key, field]) =>
    typeof field === 'string' ? (/image/i.test(String(key)) ? [field] : []) : imagesIn(field),
  );
}
