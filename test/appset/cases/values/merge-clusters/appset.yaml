apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: merge-clusters
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - merge:
        mergeKeys:
          - server
        generators:
          - clusters:
              selector:
                matchLabels:
                  recorded: appset
              values:
                a: base
                b: base
          - clusters:
              selector:
                matchLabels:
                  recorded: appset
                  env: prod
              values:
                a: prod
  template:
    metadata:
      name: "{{.nameNormalized}}"
      annotations:
        a: "{{toJson .values}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
