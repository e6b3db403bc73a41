apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: none
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - clusters:
        flatList: true
        selector:
          matchLabels:
            recorded: nothing
  template:
    metadata:
      name: app
      annotations:
        a: "{{len .clusters}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
