apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: preserve
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - name: a
  template:
    metadata:
      name: app
      annotations:
        example.com/{{.name}}: key
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
  syncPolicy:
    preserveResourcesOnDeletion: true
