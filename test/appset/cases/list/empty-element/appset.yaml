apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: empty-element
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - {}
  template:
    metadata:
      name: app
      annotations:
        a: "{{.name}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
