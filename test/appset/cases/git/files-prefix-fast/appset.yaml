apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: files-prefix-fast
  namespace: argocd
spec:
  goTemplate: false
  generators:
    - git:
        repoURL: git://127.0.0.1/appset-cases.git
        revision: main
        files:
          - path: top.yaml
        pathParamPrefix: p
  template:
    metadata:
      name: app
      annotations:
        a: "{{p.path}} {{p.path[0]}} {{p.path.filename}} {{path}} {{values.own}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
