apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: case, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements: [{name: a}]
        template:
          metadata: {}
          spec:
            project: ''
            destination: {}
            source:
              repoURL: ''
              helm:
                valuesObject: {persistence: {enabled: false}, replicas: 0, prefix: '', hosts: []}
    - list:
        elements: [{name: b}]
        template:
          metadata: {}
          spec:
            project: ''
            destination: {}
            source:
              repoURL: ''
              helm: {valuesObject: {}}
    - list:
        elements: [{name: c}]
        template:
          metadata: {}
          spec:
            project: ''
            destination: {}
            source:
              repoURL: ''
              helm: {releaseName: other, values: ''}
  template:
    metadata: {name: '{{.name}}'}
    spec:
      project: default
      source:
        repoURL: https://git.example.com/gitops.git
        path: chart
        helm:
          valuesObject: {persistence: {enabled: true, size: 1Gi}, level: info}
      destination: {name: in-cluster, namespace: shop}
