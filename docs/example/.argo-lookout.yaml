repoUrls:
  - https://git.example.com/shop/gitops.git
