apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: elements-yaml-map
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements: []
        elementsYaml: "name: b"
  template:
    metadata:
      name: app
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
