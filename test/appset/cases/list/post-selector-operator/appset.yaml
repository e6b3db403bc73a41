apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: post-selector-operator
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - name: a
      selector:
        matchExpressions:
          - key: name
            operator: in
            values:
              - a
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
