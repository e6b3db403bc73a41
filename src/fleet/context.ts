import type { LoadedSettings } from '../config/load.ts';
import type { Renderer, RenderPlan } from '../render/index.ts';
import type { Identity } from '../repo/identity.ts';
import type { Repo } from '../repo/repo.ts';
import type { TemplateWork } from '../template/budget.ts';
import type { OfferedApis } from './cluster-apis.ts';
import type { Survey } from './discover/survey.ts';
import type { GlobalHints } from './installations/cm-layers.ts';
import type { Application } from './model.ts';
import type { Pins } from './pins.ts';

/** Whether to render an Application. One that may yield a part of the fleet itself is rendered in any case. */
export type Selection = (application: Application, plans: readonly RenderPlan[]) => boolean;

/** What every step of loading a fleet works with. */
export interface Context extends LoadedSettings, GlobalHints {
  repo: Repo;
  identity: Identity;
  survey: Survey;
  renderer: Renderer;
  selection?: Selection;
  pins?: Pins;
  templateWork: TemplateWork;
  offeredApis: OfferedApis;
  /** Whether Applications in this namespace are known to be outside that of their Argo CD. */
  isOutsideArgoCd(namespace: string): boolean;
}
