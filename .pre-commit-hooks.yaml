- id: argo-lookout
  name: Argo Lookout
  description: Lints an Argo CD GitOps repository as Argo CD will see it.
  entry: argo-lookout check
  language: node
  pass_filenames: false
  files: (\.(ya?ml|json|tpl)|Kustomization)$
