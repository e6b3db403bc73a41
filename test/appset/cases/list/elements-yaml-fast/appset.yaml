apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: elements-yaml-fast
  namespace: argocd
spec:
  goTemplate: false
  generators:
    - list:
        elements: []
        elementsYaml: |
          - name: b
            size: 1
            values: {k: v}
  template:
    metadata:
      name: app
      annotations:
        a: "{{name}} {{size}} {{values.k}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
