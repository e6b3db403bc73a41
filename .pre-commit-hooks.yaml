- id: argo-lookout
  name: Argo Lookout
  description: Checks what a commit does to an Argo CD GitOps repository, as Argo CD will see it.
  entry: argo-lookout check --base HEAD
  language: node
  pass_filenames: false
  # A deleted file matches no pattern, and a file of any name can be the input of a render.
  always_run: true
