apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: directories-go
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - git:
        repoURL: git://127.0.0.1/appset-cases.git
        revision: main
        directories:
          - path: apps/**
          - path: apps/*/base
  template:
    metadata:
      name: app
      annotations:
        all: "{{toJson .}}"
    spec:
      project: default
      source:
        repoURL: git://127.0.0.1/appset-cases.git
        targetRevision: main
        path: "."
      destination:
        server: https://kubernetes.default.svc
        namespace: demo
