apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: not-a-map
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - name: a
            auto: "yes"
          - name: b
            auto: "no"
  template:
    metadata:
      name: app-{{.name}}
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
  templatePatch: text
