apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: second-child-selector
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - list:
              elements:
                - stage: dev
                - stage: none
          - clusters:
              selector:
                matchLabels:
                  recorded: appset
                  env: "{{.stage}}"
  template:
    metadata:
      name: "{{.stage}}-{{.nameNormalized}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
