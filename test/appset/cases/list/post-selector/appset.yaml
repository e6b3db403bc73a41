apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: post-selector
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - name: a
            m:
              "n": 1
          - name: b
            m:
              "n": 2
          - name: c
      selector:
        matchExpressions:
          - key: m.n
            operator: NotIn
            values:
              - "1"
  template:
    metadata:
      name: "{{.name}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
