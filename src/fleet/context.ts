import type { LoadedSettings } from '../config/load.ts';
import type { Renderer } from '../render/index.ts';
import type { Identity } from '../repo/identity.ts';
import type { Repo } from '../repo/repo.ts';
import type { TemplateWork } from '../template/budget.ts';
import type { Survey } from './discover/survey.ts';
import type { GlobalHints } from './installations/cm-layers.ts';
import type { OfferedApis } from './offered-apis.ts';
import type { Pins } from './pins.ts';

export interface LoneFiles {
  files: readonly string[];
  /** Both sides are given the same made-up values, which depend on both. */
  head: Repo;
  /** For the base: the paths of the head's roots, so that both sides have the same. */
  roots?: readonly string[];
}

/** What every step of loading a fleet works with. */
export interface Context extends LoadedSettings, GlobalHints {
  repo: Repo;
  identity: Identity;
  survey: Survey;
  renderer: Renderer;
  /**
   * Render only the Applications that may deploy Argo CD objects or settings, and leave the rest until they are asked
   * for.
   */
  onDemand?: boolean;
  pins?: Pins;
  /** Set for a made-up fleet, whose Applications deploy these files and have no children. */
  loneFiles?: LoneFiles;
  templateWork: TemplateWork;
  offeredApis: OfferedApis;
  /**
   * A hash of all in this context that plans and expansions depend on. Two loads with the same digest can share those.
   */
  digest: string;
  /** Whether Applications in this namespace are known to be outside that of their Argo CD. */
  isOutsideArgoCd(namespace: string): boolean;
}
