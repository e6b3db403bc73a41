apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: overrides
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - name: a
        template:
          metadata:
            labels:
              own: "{{.name}}"
          spec:
            project: ""
            destination:
              namespace: own
            syncPolicy:
              automated:
                prune: false
                selfHeal: true
              syncOptions:
                - PruneLast=true
    - list:
        elements:
          - name: b
  template:
    metadata:
      name: "{{.name}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
      syncPolicy:
        automated:
          prune: true
        syncOptions:
          - CreateNamespace=true
