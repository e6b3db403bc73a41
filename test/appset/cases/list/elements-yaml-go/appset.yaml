apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: elements-yaml-go
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - name: a
        elementsYaml: |
          - name: b
            n: 1
            m: {k: v}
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
