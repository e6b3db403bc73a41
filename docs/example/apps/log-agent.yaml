apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: log-agent
  namespace: argocd
spec:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators:
    - clusters:
        selector: {}
  template:
    metadata:
      name: "log-agent-{{ .nameNormalized }}"
    spec:
      project: default
      source:
        repoURL: https://git.example.com/shop/gitops.git
        targetRevision: main
        path: services/log-agent
      destination:
        server: "{{ .server }}"
        namespace: logging
      syncPolicy:
        automated: {}
        syncOptions:
          - CreateNamespace=true
