apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: child-ignored
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - list:
              elements:
                - name: a
              template:
                metadata:
                  labels:
                    own: "{{.name}}"
                spec:
                  project: ""
                  destination:
                    namespace: own
          - list:
              elements:
                - x: "y"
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
