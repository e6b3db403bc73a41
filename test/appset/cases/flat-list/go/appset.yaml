apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: go
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - clusters:
        selector:
          matchLabels:
            recorded: appset
        flatList: true
        values:
          a: "{{.name}}"
  template:
    metadata:
      name: app
      annotations:
        a: "{{$n := list}}{{range .clusters}}{{$n = append $n .values.a}}{{end}}{{sortAlpha $n}} {{keys .}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
