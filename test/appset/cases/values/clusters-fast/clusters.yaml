apiVersion: v1
kind: Secret
metadata:
  name: appset-cases-dev
  namespace: argocd
  labels:
    argocd.argoproj.io/secret-type: cluster
    recorded: appset
    env: dev
stringData:
  name: Cases_dev
  server: https://127.0.0.1:36443
  config: "{}"
---
apiVersion: v1
kind: Secret
metadata:
  name: appset-cases-prod
  namespace: argocd
  labels:
    argocd.argoproj.io/secret-type: cluster
    recorded: appset
    env: prod
stringData:
  name: Cases_prod
  server: https://127.0.0.1:46443
  config: "{}"
