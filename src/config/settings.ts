import * as z from 'zod';
import { hasKnownVariables, schemaVariables } from './schema-locations.ts';

export const settingsFile = '.argo-lookout.yaml';

export const severities = ['error', 'warning', 'notice'] as const;
export type Severity = (typeof severities)[number];

const text = z.string().min(1);
const labels = z.record(z.string(), z.string());
const application = text.optional().describe('A pattern for Application names.');
const resource = text
  .regex(/^[^/]+(\/[^/]+){1,2}$/, 'must be Kind/name or Kind/namespace/name')
  .optional()
  .describe('Kind/name or Kind/namespace/name; each part may be a pattern.');

const policy = z.strictObject({
  name: text.regex(/^[\w.-]+$/, 'must be letters, digits, "-", "_" and "."'),
  application,
  resource,
  forbid: text.describe('A jq path expression over each matching resource, or without resource over the Application.'),
  message: text.describe('What to do instead.'),
  severity: z.enum(severities).default('error'),
});

export type Policy = z.infer<typeof policy>;

/** The one definition of the settings file. The JSON Schema for editors is generated from it. */
export function settingsSchema(ruleIds: readonly string[]) {
  const rule = z.enum(ruleIds);
  return z.strictObject({
    repoUrls: z.array(text).default([]).describe('Other addresses that mean this repository.'),
    roots: z
      .array(z.union([text, z.strictObject({ path: text, valueFiles: z.array(text).default([]) })]))
      .optional()
      .describe(
        'The bootstrap manifests, which are applied by hand: files, folders, kustomizations and charts. Replaces discovery.',
      ),
    exclude: z
      .array(text)
      .default([])
      .describe('Paths that get no findings and are never taken for bootstrap manifests.'),
    argocdVersion: z
      .string('must be text in quotes, such as "3.4"')
      .regex(/^v?\d+\.\d+(\.\d+)?$/, 'must be a version such as "3.4"')
      .optional()
      .describe('The Argo CD version that you run. Default: the newest known, but charts expect Helm 3.'),
    kubernetesVersion: z
      .string('must be text in quotes, such as "1.33"')
      .regex(/^v?1\.\d+(\.\d+)?$/, 'must be a version such as "1.33"')
      .optional()
      .describe('The Kubernetes version that the clusters run. Default: the newest known.'),
    clusters: z
      .array(
        z.strictObject({
          name: text,
          server: text,
          project: text.optional(),
          labels: labels.default({}),
          annotations: labels.default({}),
        }),
      )
      .optional()
      .describe('The complete list of clusters that cluster generators choose from.'),
    rules: z
      .partialRecord(rule, z.enum([...severities, 'off']))
      .default({})
      .describe('A severity, or "off", for each rule named.'),
    require: z
      .strictObject({
        syncOptions: z.array(text).default([]).describe('Sync options that every Application must have.'),
        clusterLabels: z.array(text).default([]).describe('Labels that every cluster generator must select on.'),
      })
      .prefault({})
      .describe('What the policy rule demands.'),
    schemas: z
      .array(
        text.refine(
          hasKnownVariables,
          `must be a folder, or a template with any of ${schemaVariables.map((name) => `{{.${name}}}`).join(', ')}`,
        ),
      )
      .default([])
      .describe(
        "Schemas for kinds whose CRD nothing here deploys: folders of CRDs, or paths and URLs in kubeconform's template form.",
      ),
    policies: z.array(policy).default([]).describe('House rules: fields that no resource or Application may have.'),
    protect: z
      .array(text.regex(/^([^/]*\/)?[^/]+$/, 'must be group/Kind'))
      .default([])
      .describe('More kinds whose deletion is data loss, as group/Kind.'),
    suppress: z
      .array(
        z.strictObject({
          rule,
          policy: text.optional().describe('With rule: policy, the name of one of the policies.'),
          application,
          path: text.optional().describe('A pattern for the file of the finding.'),
          resource,
          reason: z.string().optional().describe('Why this is accepted.'),
        }),
      )
      .default([])
      .describe('Findings that are accepted.'),
    expect: z
      .array(
        z.strictObject({
          application: text.describe('A pattern for Application names.'),
          resource: text.regex(/^[^/]+\/.+$/, 'must be Kind/name').describe('Kind/name; both may be patterns.'),
          hidden: z.array(text).default([]).describe('jq paths that ignore rules must hide.'),
          visible: z.array(text).default([]).describe('jq paths that no ignore rule may hide.'),
        }),
      )
      .default([])
      .describe('Regression tests for ignore rules.'),
  });
}

export type Settings = z.infer<ReturnType<typeof settingsSchema>>;
