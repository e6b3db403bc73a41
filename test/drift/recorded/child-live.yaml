apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    argocd.argoproj.io/tracking-id: c-child:argoproj.io/Application:argocd/ckid
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"c-child:argoproj.io/Application:argocd/ckid"},"name":"ckid","namespace":"argocd"},"spec":{"destination":{"namespace":"x","server":"https://kubernetes.default.svc"},"project":"default","source":{"directory":{"recurse":false},"path":".","repoURL":"git://127.0.0.1/none.git","targetRevision":"main"}}}
  generation: 4
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:controllerNamespace: {}
        f:health:
          .: {}
          f:lastTransitionTime: {}
          f:status: {}
        f:reconciledAt: {}
        f:resourceHealthSource: {}
        f:sync:
          .: {}
          f:comparedTo:
            .: {}
            f:destination:
              .: {}
              f:namespace: {}
              f:server: {}
            f:source:
              .: {}
              f:path: {}
              f:repoURL: {}
              f:targetRevision: {}
          f:revision: {}
          f:status: {}
    manager: argocd-application-controller
    operation: Update
    time: "2026-12-31T05:27:46Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:argocd.argoproj.io/tracking-id: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        .: {}
        f:destination:
          .: {}
          f:namespace: {}
          f:server: {}
        f:project: {}
        f:source:
          .: {}
          f:path: {}
          f:repoURL: {}
          f:targetRevision: {}
    manager: argocd-controller
    operation: Update
    time: "2026-12-31T05:27:46Z"
  name: ckid
  namespace: argocd
  resourceVersion: "1002"
  uid: 68be2f50-02cd-4097-b28e-35f5322d5b09
spec:
  destination:
    namespace: x
    server: https://kubernetes.default.svc
  project: default
  source:
    path: .
    repoURL: git://127.0.0.1/none.git
    targetRevision: main
