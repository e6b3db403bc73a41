apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: directories-exclude
  namespace: argocd
spec:
  goTemplate: false
  generators:
    - git:
        repoURL: git://127.0.0.1/appset-cases.git
        revision: main
        directories:
          - path: apps/web
            exclude: true
          - path: apps/*
          - path: apps/*/*
          - path: ./cfg
          - path: cfg/
          - path: "{cfg,lists}"
  template:
    metadata:
      name: app
      annotations:
        a: "{{path}} {{path.basenameNormalized}} {{path[0]}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
