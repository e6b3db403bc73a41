apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
  namespace: argocd
  labels:
    app.kubernetes.io/part-of: argocd
data:
  url: https://argocd.example.com
  resource.customizations.ignoreDifferences.Service: |
    jqPathExpressions:
      - .spec.ports[]?.nodePort
  timeout.reconciliation: 120s
  resource.customizations.ignoreDifferences.Service: |
    jsonPointers:
      - /spec/clusterIP
