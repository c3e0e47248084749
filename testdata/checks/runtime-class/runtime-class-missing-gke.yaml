# options: --select runtime-class
apiVersion: v1
kind: Pod
metadata: {name: on-gke}
spec:
  nodeSelector: {cloud.google.com/gke-accelerator: nvidia-l4}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: named-on-gke}
spec:
  runtimeClassName: nvidia  # expect: runtime-class-unavailable:note
  nodeSelector: {cloud.google.com/gke-accelerator: nvidia-l4}
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
---
# Its neighbours suggest GKE, which needs no class.
apiVersion: v1
kind: Pod
metadata: {name: none}
spec:
  containers:
    - name: main
      image: example.com/app:1
      resources:
        limits: {nvidia.com/gpu: 1}
