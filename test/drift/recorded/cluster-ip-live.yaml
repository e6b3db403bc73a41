apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/tracking-id: c-cluster-ip:/Service:c-cluster-ip/web
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"c-cluster-ip:/Service:c-cluster-ip/web"},"name":"web","namespace":"c-cluster-ip"},"spec":{"clusterIP":"","ports":[{"name":"http","port":80,"targetPort":8080}],"selector":{"app":"web"}}}
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:argocd.argoproj.io/tracking-id: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: argocd-controller
    operation: Update
    time: "2026-12-31T05:27:46Z"
  name: web
  namespace: c-cluster-ip
  resourceVersion: "975"
  uid: ea21e29e-9497-44c2-ba92-8355abcf4fd2
spec:
  clusterIP: 10.96.174.6
  clusterIPs:
  - 10.96.174.6
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8080
  selector:
    app: web
  sessionAffinity: None
  type: ClusterIP
