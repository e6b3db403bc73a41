apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: second-child-own
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - list:
              elements:
                - app: web
          - clusters:
              selector:
                matchLabels:
                  recorded: appset
              values:
                a: "{{.name}}"
  template:
    metadata:
      name: "{{.app}}-{{.nameNormalized}}"
      annotations:
        a: "{{.values.a}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
