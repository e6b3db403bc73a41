apiVersion: v1
data:
  password: ++++++++++++
  user: ++++++++
kind: Secret
metadata:
  annotations:
    argocd.argoproj.io/tracking-id: c-secret:/Secret:c-secret/db
    kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"password":"++++++++","user":"++++++++"},"kind":"Secret","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"c-secret:/Secret:c-secret/db"},"name":"db","namespace":"c-secret"}}'
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:user: {}
      f:metadata:
        f:annotations:
          .: {}
          f:argocd.argoproj.io/tracking-id: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:type: {}
    manager: argocd-controller
    operation: Update
    time: "2026-12-31T05:27:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:password: {}
    manager: rotator
    operation: Update
    time: "2026-12-31T05:27:38Z"
  name: db
  namespace: c-secret
  resourceVersion: "722"
  uid: 7ab9a9d9-a768-4c27-852f-a7c955dc459a
type: Opaque
