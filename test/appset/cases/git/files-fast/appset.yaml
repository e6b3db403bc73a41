apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: files-fast
  namespace: argocd
spec:
  goTemplate: false
  generators:
    - git:
        repoURL: git://127.0.0.1/appset-cases.git
        revision: main
        files:
          - path: cfg/*/config.json
  template:
    metadata:
      name: app-{{name}}
      annotations:
        name: "{{name}}"
        size: "{{size}}"
        deep.on: "{{deep.on}}"
        deep.none: "{{deep.none}}"
        deep.list.0: "{{deep.list.0}}"
        deep.list.1: "{{deep.list.1}}"
        path: "{{path}}"
        path.basename: "{{path.basename}}"
        path.filename: "{{path.filename}}"
        path.filenameNormalized: "{{path.filenameNormalized}}"
        segment: "{{path[1]}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
