apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
spec:
  replicas: 2
  selector:
    matchLabels:
      app: search
  template:
    metadata:
      labels:
        app: search
    spec:
      containers:
        - name: app
          image: registry.example.com/shop/search:0.9.4
          resources:
            requests:
              cpu: 250m
        - name: proxy
          image: envoyproxy/envoy:v1.31.2
