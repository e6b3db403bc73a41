apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: elements-yaml-matrix
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - git:
              repoURL: git://127.0.0.1/appset-cases.git
              revision: main
              files:
                - path: teams/*.yaml
          - list:
              elements: []
              elementsYaml: "{{ .envs | toJson }}"
  template:
    metadata:
      name: "{{.team}}-{{.env}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
