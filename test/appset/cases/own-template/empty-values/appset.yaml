apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: case, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements: [{name: a}]
        template:
          metadata:
            labels: {both: '', own: ''}
          spec:
            project: ''
            destination: {}
            revisionHistoryLimit: 0
            source:
              repoURL: ''
              kustomize:
                namePrefix: ''
                commonLabels: {own: ''}
            syncPolicy:
              automated: {enabled: false, prune: false, selfHeal: false}
              managedNamespaceMetadata: {}
    - list:
        elements: [{name: b}]
        template:
          metadata: {}
          spec:
            project: ''
            destination: {}
            source: {repoURL: '', plugin: {}}
  template:
    metadata:
      name: '{{.name}}'
      labels: {both: set}
    spec:
      project: default
      source: {repoURL: 'https://git.example.com/gitops.git', path: web}
      destination: {name: in-cluster, namespace: shop}
      syncPolicy:
        automated: {prune: true}
