import type { Client } from './client.ts';
import { type Marker, readMarker } from './marker.ts';

interface Comment {
  body?: string;
  user: { login: string } | null;
}

export type OwnComment<T> = T & { marker: Marker; text: string };

/** One pull request, as seen by the job that checks one `path`. */
export class PullRequest {
  private login: Promise<string> | undefined;

  constructor(
    readonly client: Client,
    readonly repository: { owner: string; repo: string },
    readonly number: number,
    readonly head: string,
    readonly path: string,
  ) {}

  /** Whether a later push has replaced the commit that was checked. In doubt, it has not. */
  async hasMovedOn(): Promise<boolean> {
    try {
      const request = { ...this.repository, pull_number: this.number, request: { retries: 0 } };
      return (await this.client.rest.pulls.get(request)).data.head.sha !== this.head;
    } catch {
      return false;
    }
  }

  /** The comments that this job wrote. Anyone can paste a marker, so the author must match too. */
  async own<T extends Comment>(comments: readonly T[]): Promise<OwnComment<T>[]> {
    const candidates = comments.flatMap((comment) => {
      const read = readMarker(comment.body ?? '');
      return read?.marker.path === this.path ? [{ ...comment, marker: read.marker, text: read.body }] : [];
    });
    if (candidates.length === 0) return [];
    this.login ??= this.whoAmI();
    const login = await this.login;
    return candidates.filter(({ user }) => user?.login === login);
  }

  /** Only GraphQL tells this for every kind of token. Failing that, the default token is the likeliest. */
  private async whoAmI(): Promise<string> {
    try {
      return (await this.client.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login;
    } catch {
      return 'github-actions[bot]';
    }
  }
}
