/** What a tool was asked to render. A packaged chart goes by its name, and the others by their directory. */
export interface RenderSubject {
  type: 'kustomization' | 'chart' | 'packaged-chart';
  name: string;
}

/** What a tool said when it refused, cut to one line. */
export interface ToolRefusal {
  subject: RenderSubject;
  reason: string;
}

export function describeSubject({ type, name }: RenderSubject): string {
  return type === 'kustomization' ? name : `the chart ${type === 'chart' ? 'in ' : ''}${name}`;
}
