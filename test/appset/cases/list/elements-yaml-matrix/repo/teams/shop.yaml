team: shop
envs:
- env: dev
- env: prod
