# Valid resources for differential.js to mutate. The first item is the CRD of the last.
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: { name: widgets.example.com }
  spec:
    group: example.com
    scope: Namespaced
    names: { kind: Widget, plural: widgets }
    versions:
      - name: v1
        served: true
        storage: true
        subresources: { status: {} }
        schema:
          openAPIV3Schema:
            type: object
            properties:
              status: { type: object, properties: { ready: { type: boolean } } }
              spec:
                type: object
                required: [size, mode, owner]
                properties:
                  size: { type: integer, minimum: 1, maximum: 100 }
                  ratio: { type: number }
                  mode: { type: string, enum: [Fast, Safe], default: Safe }
                  owner: { type: string, nullable: true, minLength: 2, maxLength: 20 }
                  interval: { type: string, pattern: '^\d+[smh]$' }
                  paused: { type: boolean }
                  port: { x-kubernetes-int-or-string: true }
                  tags: { type: array, maxItems: 2, x-kubernetes-list-type: set, items: { type: string } }
                  weights: { type: object, additionalProperties: { type: integer } }
                  marker: { type: object }
                  anything: { x-kubernetes-preserve-unknown-fields: true }
                  open:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      known: { type: object, properties: { depth: { type: integer } } }
                  embedded:
                    { type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true }
                  routes:
                    type: array
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys: [host, scheme]
                    items:
                      type: object
                      required: [host]
                      properties:
                        host: { type: string }
                        scheme: { type: string, enum: [HTTP, HTTPS], default: HTTP }
- apiVersion: apps/v1
  kind: Deployment
  metadata: &metadata
    labels: { app: web, example.com/tier: front }
    annotations: { example.com/owner: shop }
  spec:
    replicas: 2
    revisionHistoryLimit: 3
    strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
    selector: &selector
      matchLabels: { app: web }
      matchExpressions: [{ key: tier, operator: In, values: [front, back] }]
    template: &template
      metadata:
        labels: { app: web, tier: front }
        annotations: { checksum/config: abc }
      spec:
        serviceAccountName: default
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        terminationGracePeriodSeconds: 30
        nodeSelector: { disk: ssd }
        imagePullSecrets: [{ name: registry }]
        securityContext:
          { runAsUser: 1000, fsGroupChangePolicy: OnRootMismatch, seccompProfile: { type: RuntimeDefault } }
        tolerations: [{ key: spot, operator: Equal, value: any, effect: NoSchedule }]
        topologySpreadConstraints:
          - {
              maxSkew: 1,
              topologyKey: zone,
              whenUnsatisfiable: ScheduleAnyway,
              labelSelector: { matchLabels: { app: web } },
            }
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms: [{ matchExpressions: [{ key: arch, operator: In, values: [amd64] }] }]
        initContainers: [{ name: setup, image: setup:1, command: [sh, -c, ls] }]
        containers:
          - &container
            name: web
            image: web:1
            imagePullPolicy: IfNotPresent
            args: [--verbose]
            ports: [{ name: http, containerPort: 8080, protocol: TCP }]
            env:
              - { name: LEVEL, value: info }
              - { name: USER, valueFrom: { secretKeyRef: { name: web, key: user, optional: true } } }
            envFrom: [{ configMapRef: { name: web } }]
            resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { cpu: 1, memory: 1Gi } }
            readinessProbe: { httpGet: { path: /, port: http, scheme: HTTP }, periodSeconds: 5 }
            securityContext: { readOnlyRootFilesystem: true, capabilities: { drop: [all] } }
            volumeMounts: [{ name: config, mountPath: /etc/web, readOnly: true }, { name: tmp, mountPath: /tmp }]
        volumes: &volumes
          - { name: config, configMap: { name: web, defaultMode: 420 } }
          - { name: tmp, emptyDir: { sizeLimit: 1Gi } }
          - { name: logs, hostPath: { path: /var/log, type: Directory } }
- apiVersion: apps/v1
  kind: StatefulSet
  spec:
    serviceName: web
    replicas: 3
    podManagementPolicy: Parallel
    updateStrategy: { type: RollingUpdate }
    selector: *selector
    template: *template
    volumeClaimTemplates:
      - metadata: { name: data, labels: { app: web } }
        spec: &claim
          accessModes: [ReadWriteOnce]
          volumeMode: Filesystem
          storageClassName: fast
          resources: { requests: { storage: 10Gi } }
- apiVersion: apps/v1
  kind: DaemonSet
  spec: { updateStrategy: { type: OnDelete }, selector: *selector, template: *template }
- apiVersion: batch/v1
  kind: Job
  metadata: *metadata
  spec: &job
    backoffLimit: 2
    completionMode: NonIndexed
    template:
      metadata: { labels: { app: task } }
      spec: { restartPolicy: Never, containers: [*container], volumes: *volumes }
- apiVersion: batch/v1
  kind: CronJob
  spec:
    schedule: 0 3 * * *
    concurrencyPolicy: Forbid
    suspend: false
    jobTemplate: { metadata: { labels: { app: task } }, spec: *job }
- apiVersion: v1
  kind: Service
  metadata: *metadata
  spec:
    type: LoadBalancer
    externalTrafficPolicy: Local
    sessionAffinity: None
    ipFamilyPolicy: SingleStack
    selector: { app: web }
    ports:
      [
        { name: http, port: 80, targetPort: http, protocol: TCP },
        { name: dns, port: 80, targetPort: 53, protocol: UDP },
      ]
- {
    apiVersion: v1,
    kind: ConfigMap,
    metadata: *metadata,
    immutable: false,
    data: { web.conf: text },
    binaryData: { logo: AAEC },
  }
- { apiVersion: v1, kind: Secret, type: Opaque, data: { first: b25l }, stringData: { second: two } }
- { apiVersion: v1, kind: ServiceAccount, automountServiceAccountToken: false, imagePullSecrets: [{ name: registry }] }
- { apiVersion: v1, kind: Namespace, metadata: *metadata }
- { apiVersion: v1, kind: PersistentVolumeClaim, spec: *claim }
- apiVersion: v1
  kind: PersistentVolume
  spec:
    capacity: { storage: 10Gi }
    accessModes: [ReadWriteMany]
    persistentVolumeReclaimPolicy: Retain
    nfs: { server: nfs.example.com, path: /data }
- {
    apiVersion: v1,
    kind: ResourceQuota,
    spec: { hard: { requests.cpu: "4", requests.memory: 8Gi }, scopes: [NotTerminating] },
  }
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  spec:
    ingressClassName: nginx
    tls: [{ hosts: [shop.example.com], secretName: tls }]
    rules:
      - host: shop.example.com
        http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  spec:
    podSelector: *selector
    policyTypes: [Ingress, Egress]
    ingress: [{ from: [{ ipBlock: { cidr: 10.0.0.0/8 } }], ports: [{ port: 80, protocol: TCP }] }]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  spec:
    scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
    minReplicas: 2
    maxReplicas: 9
    metrics: [{ type: Resource, resource: { name: memory, target: { type: AverageValue, averageValue: 500Mi } } }]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  spec: { minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: *selector }
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  rules: [{ apiGroups: [apps], resources: [deployments], verbs: [get, list] }]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  subjects: [{ kind: ServiceAccount, name: web, namespace: shop }]
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  provisioner: disks.example.com
  reclaimPolicy: Retain
  volumeBindingMode: WaitForFirstConsumer
  parameters: { speed: fast }
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      failurePolicy: Ignore
      clientConfig: { service: { name: check, namespace: shop }, caBundle: Cg== }
      rules:
        [{ apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments], scope: Namespaced }]
- apiVersion: example.com/v1
  kind: Widget
  metadata: *metadata
  spec:
    size: 3
    ratio: 0.5
    mode: Fast
    owner: shop
    interval: 5m
    paused: false
    port: http
    tags: [blue, green]
    weights: { left: 1 }
    marker: {}
    anything: { nested: [one] }
    open: { extra: 1, known: { depth: 2 } }
    embedded: { apiVersion: v1, kind: ConfigMap, metadata: { name: inner }, data: { first: one } }
    routes: [{ host: shop.example.com }, { host: shop.example.com, scheme: HTTPS }]
