import type { KeyPath } from '../yaml/value.ts';
import type { Use } from './controllers/controller.ts';
import type { ResourceId } from './resource.ts';

/** One resource names another. */
export interface Reference {
  use: Use;
  target: ResourceId;
  /** What the same field would mean with another `kind` beside it. */
  alternatives?: readonly ResourceId[];
  /** Of the target's name, in the resource that refers. */
  path: KeyPath;
  /** The key of a ConfigMap or Secret, the port of a Service or the section of a Gateway that it needs besides. */
  part?: {
    type: PartType;
    value: string | number;
    path: KeyPath;
    /** A key that will do in its place. */
    older?: string;
    /** A Service's `targetPort` will do too. */
    mayBeTarget?: boolean;
    /** A client connects to it by host name, so any port of a headless Service will do. */
    isDialled?: boolean;
  };
  /** The resource works without the target: `optional: true`, or a certificate that is made for it. */
  optional: boolean;
}

export type PartType = 'key' | 'port' | 'section';
