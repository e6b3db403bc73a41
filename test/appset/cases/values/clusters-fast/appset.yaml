apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: clusters-fast
  namespace: argocd
spec:
  goTemplate: false
  generators:
    - clusters:
        selector:
          matchLabels:
            recorded: appset
        values:
          a: "{{name}}-{{metadata.labels.env}}"
          b: "{{values.a}}"
  template:
    metadata:
      name: "{{nameNormalized}}"
      annotations:
        a: "{{values.a}} {{values.b}} {{project}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
