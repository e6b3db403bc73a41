import { once } from '../memo.ts';

export type Shape =
  | { type: 'string' | 'boolean' | 'integer' | 'intOrString' | 'object' | 'any' }
  | { type: 'list' | 'map'; of: Shape }
  | { type: 'enum'; values: readonly string[] }
  | Struct;

export interface Struct {
  type: 'struct';
  name: string;
  fields: ReadonlyMap<string, Field>;
}

interface Field {
  shape: Shape;
  required: boolean;
  /** The Argo CD that brought it, where that is a recent one. */
  since?: string;
}

export const newestArgocd = '3.6';

const generatorFields = `clusterDecisionResource:DecisionGenerator clusters:ClusterGenerator git:GitGenerator
  list:ListGenerator oci:GitGenerator@3.6 plugin:PluginGenerator pullRequest:PullRequestGenerator scmProvider:ScmGenerator selector:Selector`;
const polled = 'requeueAfterSeconds:integer template:Template values:{string}';
const tools = 'directory:Directory helm:Helm kustomize:Kustomize plugin:Plugin';
const bitbucketAuth = 'basicAuth:BasicAuth bearerToken:BearerToken';
const header = 'apiVersion kind metadata!:Metadata status:any';

/**
 * The three kinds as of the newest Argo CD. A field is `name`, `!` when required, `:type` unless it is a string, and
 * `@version` when it is recent. `[T]` is a list, `{T}` a map with free keys, and `a|b` a choice of words.
 */
const structs: Record<string, string> = {
  Metadata: `name generateName namespace labels:{string} annotations:{string} finalizers:[string] uid resourceVersion
    selfLink generation:integer creationTimestamp deletionTimestamp deletionGracePeriodSeconds:integer
    ownerReferences:[object] managedFields:[object]`,

  Application: `${header} spec!:ApplicationSpec operation:any`,
  ApplicationSpec: `project! destination!:Destination source:Source sources:[Source] sourceHydrator:Hydrator
    syncPolicy:SyncPolicy ignoreDifferences:[IgnoreRule] info:[Pair] revisionHistoryLimit:integer`,
  Destination: 'server name namespace',
  Pair: 'name! value!',
  IgnoreRule:
    'group kind! name namespace jsonPointers:[string] jqPathExpressions:[string] managedFieldsManagers:[string]',
  SyncPolicy: 'automated:Automated syncOptions:[string] retry:Retry managedNamespaceMetadata:NamespaceMetadata',
  Automated: 'enabled:boolean prune:boolean selfHeal:boolean allowEmpty:boolean',
  Retry: 'limit:integer refresh:boolean backoff:Backoff',
  Backoff: 'duration factor:integer maxDuration',
  NamespaceMetadata: 'labels:{string} annotations:{string}',
  Source: `repoURL! path chart targetRevision tagPrefix@3.5 ref name ${tools}`,
  Directory: 'recurse:boolean include exclude disableExtensionFilter:boolean@3.6 jsonnet:Jsonnet',
  Jsonnet: 'extVars:[JsonnetVariable] tlas:[JsonnetVariable] libs:[string]',
  JsonnetVariable: 'name! value! code:boolean',
  Helm: `releaseName namespace valueFiles:[string] values valuesObject:object parameters:[HelmParameter]
    fileParameters:[FileParameter] ignoreMissingValueFiles:boolean passCredentials:boolean skipCrds:boolean
    skipSchemaValidation:boolean skipTests:boolean version kubeVersion apiVersions:[string]`,
  HelmParameter: 'name value forceString:boolean',
  FileParameter: 'name path',
  Kustomize: `namePrefix nameSuffix namespace images:[string] replicas:[Replicas] patches:[Patch] components:[string]
    ignoreMissingComponents:boolean commonLabels:{string} forceCommonLabels:boolean labelWithoutSelector:boolean
    labelIncludeTemplates:boolean commonAnnotations:{string} forceCommonAnnotations:boolean
    commonAnnotationsEnvsubst:boolean version kubeVersion apiVersions:[string]`,
  Replicas: 'name! count!:intOrString',
  Patch: 'patch path target:PatchTarget options:{boolean}',
  PatchTarget: 'group version kind name namespace labelSelector annotationSelector',
  Plugin: 'name env:[Pair] parameters:[PluginParameter]',
  PluginParameter: 'name string array:[string] map:{string}',
  Hydrator: 'drySource!:DrySource syncSource!:SyncSource hydrateTo:HydrateTo',
  DrySource: `repoURL! path! targetRevision! ${tools}`,
  SyncSource: 'targetBranch! path! repoURL@3.5',
  HydrateTo: 'targetBranch!',

  ApplicationSet: `${header} spec!:SetSpec`,
  SetSpec: `generators!:[Generator] template!:Template templatePatch goTemplate:boolean goTemplateOptions:[string]
    syncPolicy:SetPolicy strategy:Strategy ignoreApplicationDifferences:[SetIgnoreRule] preservedFields:Preserved
    applyNestedSelectors:boolean`,
  Template: 'metadata!:TemplateMetadata spec!:ApplicationSpec',
  TemplateMetadata: 'name namespace labels:{string} annotations:{string} finalizers:[string]',
  SetPolicy: 'preserveResourcesOnDeletion:boolean applicationsSync:create-only|create-update|create-delete|sync',
  Strategy: 'type deletionOrder rollingSync:RollingSync',
  RollingSync: 'steps:[Step]',
  Step: 'matchExpressions:[StepExpression] maxUpdate:intOrString',
  StepExpression: 'key operator values:[string]',
  SetIgnoreRule: 'name jsonPointers:[string] jqPathExpressions:[string]',
  Preserved: 'labels:[string] annotations:[string]',
  Selector: 'matchLabels:{string} matchExpressions:[Expression]',
  Expression: 'key! operator! values:[string]',
  Generator: `${generatorFields} matrix:MatrixGenerator merge:MergeGenerator`,
  ChildGenerator: `${generatorFields} matrix:any merge:any`,
  MatrixGenerator: 'generators!:[ChildGenerator] template:Template',
  MergeGenerator: 'generators!:[ChildGenerator] mergeKeys!:[string] template:Template',
  ListGenerator: 'elements:[any] elementsYaml template:Template',
  ClusterGenerator: 'selector:Selector flatList:boolean template:Template values:{string}',
  GitGenerator: `repoURL! revision! directories:[GitPath] files:[GitPath] pathParamPrefix ${polled}`,
  GitPath: 'path! exclude:boolean',
  DecisionGenerator: `configMapRef! name labelSelector:Selector ${polled}`,
  PluginGenerator: `configMapRef!:Named input:PluginInput ${polled}`,
  Named: 'name!',
  PluginInput: 'parameters:{any}',
  SecretKey: 'secretName! key!',
  ConfigMapKey: 'configMapName! key!',
  BasicAuth: 'username! passwordRef!:SecretKey',
  BearerToken: 'tokenRef!:SecretKey',
  PullRequestGenerator: `github:GitHubPulls gitlab:GitLabPulls gitea:GiteaPulls bitbucket:BitbucketPulls
    bitbucketServer:BitbucketServerPulls azuredevops:AzurePulls filters:[PullFilter]
    continueOnRepoNotFoundError:boolean ${polled}`,
  PullFilter: 'branchMatch targetBranchMatch titleMatch',
  GitHubPulls: 'owner! repo! api appSecretName labels:[string] tokenRef:SecretKey',
  GitLabPulls: 'project! api caRef:ConfigMapKey insecure:boolean labels:[string] pullRequestState tokenRef:SecretKey',
  GiteaPulls: 'owner! repo! api! insecure:boolean labels:[string] tokenRef:SecretKey',
  BitbucketPulls: `owner! repo! api ${bitbucketAuth}`,
  BitbucketServerPulls: `project! repo! api! caRef:ConfigMapKey insecure:boolean ${bitbucketAuth}`,
  AzurePulls: 'organization! project! repo! api labels:[string] tokenRef:SecretKey',
  ScmGenerator: `github:GitHubRepos gitlab:GitLabRepos gitea:GiteaRepos bitbucket:BitbucketRepos
    bitbucketServer:BitbucketServerRepos azureDevOps:AzureRepos awsCodeCommit:AwsRepos filters:[ScmFilter]
    cloneProtocol ${polled}`,
  ScmFilter: 'repositoryMatch branchMatch labelMatch pathsExist:[string] pathsDoNotExist:[string]',
  GitHubRepos:
    'organization! api allBranches:boolean appSecretName tokenRef:SecretKey excludeArchivedRepos:boolean@3.5',
  GitLabRepos: `group! api allBranches:boolean caRef:ConfigMapKey includeSharedProjects:boolean
    includeSubgroups:boolean insecure:boolean tokenRef:SecretKey topic includeArchivedRepos:boolean@3.5`,
  GiteaRepos: 'owner! api! allBranches:boolean insecure:boolean tokenRef:SecretKey excludeArchivedRepos:boolean@3.5',
  BitbucketRepos: 'owner! user! appPasswordRef!:SecretKey allBranches:boolean',
  BitbucketServerRepos: `project! api! allBranches:boolean caRef:ConfigMapKey insecure:boolean ${bitbucketAuth}`,
  AzureRepos: 'organization! teamProject! accessTokenRef!:SecretKey api allBranches:boolean',
  AwsRepos: 'region role allBranches:boolean tagFilters:[Tag]',
  Tag: 'key! value',

  AppProject: `${header} spec!:ProjectSpec`,
  ProjectSpec: `description sourceRepos:[string] sourceNamespaces:[string] destinations:[Destination]
    destinationServiceAccounts:[ServiceAccount] clusterResourceWhitelist:[ClusterKind]
    clusterResourceBlacklist:[ClusterKind] namespaceResourceWhitelist:[GroupKind] namespaceResourceBlacklist:[GroupKind]
    orphanedResources:Orphans permitOnlyProjectScopedClusters:boolean roles:[Role] signatureKeys:[SignatureKey]
    syncWindows:[SyncWindow] sourceIntegrity:Integrity@3.5`,
  Integrity: 'git!:GitIntegrity',
  GitIntegrity: 'policies!:[GitPolicy]',
  GitPolicy: 'repos!:[PolicyRepo] gpg!:Gpg',
  PolicyRepo: 'url!',
  Gpg: 'mode! keys!:[string]',
  ServiceAccount: 'server! namespace defaultServiceAccount!',
  ClusterKind: 'group! kind! name',
  GroupKind: 'group! kind!',
  Orphans: 'warn:boolean ignore:[Orphan]',
  Orphan: 'group kind name',
  Role: 'name! description groups:[string] policies:[string] jwtTokens:[Token]',
  Token: 'iat!:integer exp:integer id',
  SignatureKey: 'keyID!',
  SyncWindow: `kind schedule duration timeZone description applications:[string] namespaces:[string] clusters:[string]
    manualSync:boolean andOperator:boolean syncOverrun:boolean@3.5`,
};

const leaves = ['string', 'boolean', 'integer', 'intOrString', 'object', 'any'] as const;
const parsed = new Map<string, Struct>();

function shapeNamed(type: string): Shape {
  if (type.startsWith('[')) return { type: 'list', of: shapeNamed(type.slice(1, -1)) };
  if (type.startsWith('{')) return { type: 'map', of: shapeNamed(type.slice(1, -1)) };
  if (type.includes('|')) return { type: 'enum', values: type.split('|') };
  const leaf = leaves.find((name) => name === type);
  return leaf ? { type: leaf } : structNamed(type);
}

function structNamed(name: string): Struct {
  return once(parsed, name, () => parseStruct(name));
}

function parseStruct(name: string): Struct {
  const fields = (structs[name] ?? '').split(/\s+/).map((word) => {
    const [typed = '', since] = word.split('@');
    const [field = '', type = 'string'] = typed.split(':');
    return [field.replace('!', ''), { shape: shapeNamed(type), required: field.endsWith('!'), since }] as const;
  });
  return { type: 'struct', name, fields: new Map(fields) };
}

export const schemas = {
  Application: structNamed('Application'),
  ApplicationSet: structNamed('ApplicationSet'),
  AppProject: structNamed('AppProject'),
};

export type ArgoKind = keyof typeof schemas;

/** Whether only one type has a field of this name, so that the name alone tells where it belongs. */
export function isDistinctive(field: string): boolean {
  return [...parsed.values()].filter(({ fields }) => fields.has(field)).length === 1;
}
