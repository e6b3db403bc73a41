apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: files-top-values
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - git:
        repoURL: git://127.0.0.1/appset-cases.git
        revision: main
        files:
          - path: top.yaml
        values:
          from: "{{.name}}-{{.path.filename}}"
        pathParamPrefix: ""
  template:
    metadata:
      name: app
      annotations:
        all: "{{toJson .}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
