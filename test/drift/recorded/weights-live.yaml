apiVersion: example.com/v1
kind: Route
metadata:
  annotations:
    argocd.argoproj.io/tracking-id: c-weights:example.com/Route:c-weights/r
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.com/v1","kind":"Route","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"c-weights:example.com/Route:c-weights/r"},"name":"r","namespace":"c-weights"},"spec":{"http":[{"name":"primary","route":[{"destination":{"host":"stable"},"weight":100},{"destination":{"host":"canary"},"weight":0}]}]}}
  generation: 2
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:argocd.argoproj.io/tracking-id: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec: {}
    manager: argocd-controller
    operation: Update
    time: "2026-12-31T05:27:39Z"
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:http: {}
    manager: rollouts-controller
    operation: Update
    time: "2026-12-31T05:27:40Z"
  name: r
  namespace: c-weights
  resourceVersion: "804"
  uid: dde2376e-ce0b-4430-8ad9-d51cf9e0c908
spec:
  http:
  - name: primary
    route:
    - destination:
        host: stable
      weight: 80
    - destination:
        host: canary
      weight: 20
