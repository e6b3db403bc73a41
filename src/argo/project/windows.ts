import { once } from '../../memo.ts';
import { parseSeconds } from '../../template/functions/durations.ts';
import { at, type JsonObject, stringAt, stringsAt } from '../../yaml/value.ts';
import { destinationOf } from '../application.ts';
import { matchGlob } from '../glob.ts';

/** When a project's sync windows hold an Application's automated syncs back. */
export type Hold = 'never' | 'at-times' | 'always';

const [day, week] = [24 * 60, 7 * 24 * 60];
const weekdays = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

export function holdOf(windows: readonly JsonObject[], application: JsonObject): Hold {
  const own = windows.filter((window) => appliesTo(window, application));
  const [denying = [], allowing = []] = ['deny', 'allow'].map((wanted) => own.filter(({ kind }) => kind === wanted));
  if (spanTheWeek(denying)) return 'always';
  return denying.length > 0 || (allowing.length > 0 && !spanTheWeek(allowing)) ? 'at-times' : 'never';
}

/** Argo CD takes five fields, after an optional time zone. Its parser has no `@daily` or the like. */
export function isSchedule(text: string): boolean {
  return /^((CRON_)?TZ=\S+ +)?[^\s@]+(\s+\S+){4}$/.test(text.trim());
}

/** Argo CD 3 matches `clusters` against the destination as it is written, and does not look up its other form. */
function appliesTo(window: JsonObject, application: JsonObject): boolean {
  const { name, server, namespace } = destinationOf(application);
  const subjects = {
    applications: [stringAt(application, 'metadata', 'name')],
    clusters: [name, server].filter(Boolean),
    namespaces: [namespace],
  };
  const answers = Object.entries(subjects).flatMap(([field, texts]) => {
    const patterns = stringsAt(window, field);
    return patterns.length > 0 ? patterns.some((pattern) => texts.some((text) => matchGlob(pattern, text))) : [];
  });
  return answers.includes(true) && !(at(window, 'andOperator') === true && answers.includes(false));
}

/** At every minute of the week, one of them is open. Windows of different time zones do not add up. */
function spanTheWeek(windows: readonly JsonObject[]): boolean {
  return [...new Set(windows.map((window) => stringAt(window, 'timeZone')))].some((zone) => {
    const weeks = windows.filter((window) => stringAt(window, 'timeZone') === zone).map(openMinutesOf);
    return weeks[0]?.every((_, minute) => weeks.some((each) => each[minute]));
  });
}

const openMinutes = new WeakMap<JsonObject, boolean[]>();

/** For each minute from Sunday on, whether the window is open then in every week of the year. */
function openMinutesOf(window: JsonObject): boolean[] {
  return once(openMinutes, window, () => {
    const [minute = '', hour = '', date = '', month = '', weekday = ''] = stringAt(window, 'schedule')
      .trim()
      .split(/\s+/);
    const numbered = weekday.toLowerCase().replace(/[a-z]+/g, (name) => String(weekdays.indexOf(name)));
    const [minutes, hours, days] = [cronValues(minute, 60), cronValues(hour, 24), cronValues(numbered, 7)];
    const isWeekly = [date, month].every((field) => ['*', '?', '*/1'].includes(field));
    const length = isWeekly ? parseSeconds(stringAt(window, 'duration')) / 60 : 0;
    let opened = Number.NEGATIVE_INFINITY;
    // The first of two weeks tells what is still open as the second begins.
    return Array.from({ length: 2 * week }, (_, now) => {
      if (minutes[now % 60] && hours[Math.floor(now / 60) % 24] && days[Math.floor(now / day) % 7]) opened = now;
      return now - opened < length;
    }).slice(week);
  });
}

/** For each number below `count`, whether a field of a cron schedule, such as `1-5,8-20/2`, has it. */
function cronValues(field: string, count: number): boolean[] {
  const ranges = field.split(',').map((part) => {
    const [, first, last, step] = /^(\d+)(?:-(\d+))?(?:\/(\d+))?$/.exec(part.replace(/^[*?]/, `0-${count}`)) ?? [];
    return { first: Number(first), last: Number(last ?? (step ? count : first)), step: Number(step ?? 1) };
  });
  return Array.from({ length: count }, (_, value) =>
    ranges.some(({ first, last, step }) => value >= first && value <= last && (value - first) % step === 0),
  );
}
